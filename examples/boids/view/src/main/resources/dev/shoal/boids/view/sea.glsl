// What every shader of the scene shares: the camera, the water's colour and the light that ripples through it.
uniform vec3 eye, right, up, forward;
uniform vec2 lens;
uniform float time;

const vec3 SUN = vec3(0.25, 0.9, 0.36);

vec4 project(vec3 world) {
    vec3 from = world - eye;
    float depth = dot(from, forward);
    return vec4(dot(from, right) / lens.x, dot(from, up) / lens.y, 1.001 * depth - 2.0, depth);
}

vec3 water(vec3 ray) {
    vec3 colour = mix(vec3(0.0, 0.07, 0.17), vec3(0.02, 0.33, 0.52), smoothstep(-0.55, 0.12, ray.y));
    colour = mix(colour, vec3(0.25, 0.75, 0.85), smoothstep(0.0, 0.75, ray.y));
    return colour + vec3(0.5, 0.6, 0.5) * pow(max(0.0, dot(ray, SUN)), 4.0);
}

vec3 fogged(vec3 colour, vec3 world) {
    float far = length(world - eye) / 170.0;
    return mix(water(normalize(world - eye)), colour, exp(-far * sqrt(far)));
}

float ripples(vec2 at) {
    at += 0.7 * sin(at.yx * 0.9 + time * vec2(0.8, 0.6));
    at += 0.35 * sin(at.yx * 2.1 - time * vec2(0.7, 1.1));
    return pow(1.0 - min(1.0, abs(sin(at.x) + sin(at.y) + sin(0.7 * (at.x + at.y) + time)) / 1.8), 5.0);
}

vec3 lit(vec3 colour, vec3 world, vec3 normal) {
    float sun = max(0.0, dot(normal, SUN));
    return colour * (vec3(0.3, 0.46, 0.56) + sun * vec3(0.62, 0.6, 0.5) * (0.9 + 0.55 * ripples(world.xz * 0.3)));
}
