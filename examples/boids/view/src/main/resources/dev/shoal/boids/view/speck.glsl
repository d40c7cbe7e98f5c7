// A dot of light that faces the camera. a: place, radius; b.x: how hollow it is; c: colour.
pass vec2 local;
flat pass vec4 colour;
flat pass float hollow;

#ifdef VERTEX
void main() {
    float far = length(a.xyz - eye);
    local = corner.xy;
    hollow = b.x;
    colour = vec4(c.rgb, c.a * smoothstep(3.0, 12.0, far) * exp(-far / 120.0));
    gl_Position = project(a.xyz + a.w * (right * corner.x + up * corner.y));
}
#else
void main() {
    float radius = length(local);
    pixel = vec4(colour.rgb, colour.a * (1.0 - smoothstep(0.7, 1.0, radius)) * (1.0 - hollow * (1.0 - radius * radius)));
}
#endif
