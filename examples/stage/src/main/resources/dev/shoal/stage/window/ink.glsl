// A box with round corners along a line. a: its ends; b: half its thickness, the corners' radius; c: its colour.
uniform vec2 screen;
pass vec2 local;
flat pass vec3 size;
flat pass vec4 colour;

#ifdef VERTEX
void main() {
    vec2 span = a.zw - a.xy;
    vec2 along = length(span) > 0.0 ? normalize(span) : vec2(1, 0);
    size = vec3(length(span) / 2.0, b.xy);
    local = corner.xy * (size.xy + size.z + 2.0);
    colour = c;
    vec2 at = (a.xy + a.zw) / 2.0 + along * local.x + vec2(-along.y, along.x) * local.y;
    gl_Position = vec4(at / screen * 2.0 - 1.0, 0, 1);
}
#else
void main() {
    vec2 beyond = abs(local) - size.xy;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - size.z;
    float blur = length(dFdx(local));
    pixel = vec4(colour.rgb, colour.a * clamp(0.5 - outside / blur, 0.0, 1.0));
}
#endif
