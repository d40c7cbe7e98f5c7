// A shape along Z that bends as it swims. a: place, size; b: heading, roll; c: colour, phase.
// A corner's w runs from the colour (0) to a pale belly (1), or to black (-1).
uniform float bend, glow;
pass vec3 world, colour;

#ifdef VERTEX
void main() {
    vec3 ahead = normalize(b.xyz + vec3(0, 0, 1e-4));
    vec3 level = normalize(cross(vec3(0, 1, 0), ahead) + vec3(1e-5, 0, 0));
    vec3 side = level * cos(b.w) - cross(ahead, level) * sin(b.w);
    float tail = 0.3 - corner.z;
    float sway = bend * tail * tail * sin(c.w - 4.5 * tail);
    // Whatever comes close to the camera shrinks away, so that it hides nothing.
    world = a.xyz + a.w * smoothstep(8.0, 22.0, length(a.xyz - eye)) * (side * (corner.x + sway) + cross(ahead, side) * corner.y + ahead * corner.z);
    colour = mix(c.rgb, corner.w < 0.0 ? vec3(0) : vec3(0.95, 0.98, 1), abs(corner.w));
    gl_Position = project(world);
}
#else
void main() {
    vec3 toEye = normalize(eye - world);
    vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
    normal *= sign(dot(normal, toEye));
    float gleam = pow(max(0.0, dot(normal, normalize(SUN + toEye))), 24.0);
    vec3 shaded = lit(colour, world, normal) + colour * (0.15 + glow) + 0.25 * gleam;
    pixel = vec4(mix(fogged(shaded, world), shaded, 0.7 * glow), 1);
}
#endif
