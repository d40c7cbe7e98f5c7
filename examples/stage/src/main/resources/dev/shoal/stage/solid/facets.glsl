// A flat triangle. a, b and c are its corners; a.w is its colour, and b.w its finish.
uniform mat4 camera;
uniform vec3 eye;
uniform vec4 hole;
uniform float daylight;
uniform ivec2 counts;
uniform vec4 lamps[12];
uniform vec4 shadows[24];
pass vec3 at;
flat pass vec3 normal;
flat pass vec4 paint;

#ifdef VERTEX
void main() {
    at = a.xyz * corner.x + b.xyz * corner.y + c.xyz * corner.z;
    normal = normalize(cross(b.xyz - a.xyz, c.xyz - a.xyz) + vec3(0, 1e-12, 0));
    normal *= sign(dot(normal, eye - a.xyz));
    int rgb = int(a.w);
    paint = vec4(vec3(rgb >> 16, (rgb >> 8) & 255, rgb & 255) / 255.0, b.w);
    gl_Position = camera * vec4(at, 1);
}
#else
float noise(vec2 cell) {
    return fract(sin(dot(cell, vec2(12.9898, 78.233))) * 43758.5453);
}

// Rows of blocks of a size, each row shifted, with dark joints.
float blocks(vec2 size) {
    bool level = abs(normal.y) > 0.6;
    vec2 place = ((level ? at.xz : vec2(abs(normal.x) > abs(normal.z) ? at.z : at.x, at.y)) + 0.013) / size;
    place.x += 0.5 * floor(place.y);
    vec2 inside = (0.5 - abs(fract(place) - 0.5)) * size;
    return (0.82 + 0.3 * noise(floor(place))) * mix(0.55, 1.0, smoothstep(0.0, 0.045, min(inside.x, inside.y)));
}

void main() {
    vec3 sight = normalize(eye - hole.xyz);
    float aside = length(cross(at - hole.xyz, sight));
    if (at.y > hole.y && dot(at - hole.xyz, sight) > 0.6 && aside < hole.w - 0.5 * noise(floor(gl_FragCoord.xy / 2.0))) discard;

    vec3 light = mix(vec3(0.05, 0.06, 0.11), vec3(0.3, 0.33, 0.42), daylight) * (1.0 + 0.4 * normal.y);
    light += mix(vec3(0.1, 0.13, 0.22), vec3(0.7, 0.65, 0.55), daylight) * max(0.0, dot(normal, normalize(vec3(-0.5, 0.8, 0.45))));
    for (int i = 0; i < counts.x; i++) {
        vec3 way = lamps[i].xyz - at;
        light += vec3(1.0, 0.52, 0.2) * lamps[i].w * max(0.0, 0.25 + 0.75 * dot(normal, normalize(way))) / (2.0 + dot(way, way));
    }
    for (int i = 0; i < counts.y; i++) {
        vec3 way = shadows[i].xyz - at;
        if (way.y > 0.0 && way.y < 3.0 && normal.y > 0.6) light *= mix(0.4 + 0.17 * way.y, 1.0, smoothstep(0.7, 1.35, length(way.xz) / shadows[i].w));
    }
    float pattern = paint.w == 1.0 ? blocks(abs(normal.y) > 0.6 ? vec2(1.2, 1.2) : vec2(1.1, 0.5)) : paint.w == 2.0 ? blocks(vec2(3.1, 0.4)) : 1.0;
    vec3 colour = paint.w == 3.0 ? paint.rgb : pow(pow(paint.rgb * pattern, vec3(2.2)) * light, vec3(1.0 / 2.2));
    pixel = vec4(colour, 1);
}
#endif
