// The whole screen: the sand at the height a.x, the surface at a.y, and shafts of light.
pass vec3 sight;
flat pass vec2 levels;

#ifdef VERTEX
void main() {
    sight = forward + right * corner.x * lens.x + up * corner.y * lens.y;
    levels = a.xy;
    gl_Position = vec4(corner.xy, 0, 1);
}
#else
void main() {
    vec3 ray = normalize(sight);
    vec3 hit = eye + ray * min(2000.0, ((ray.y < 0.0 ? levels.x : levels.y) - eye.y) / ray.y);
    float glint = ripples(hit.xz * (ray.y < 0.0 ? 0.2 : 0.09));
    float dunes = sin(hit.x * 0.05 + 2.0 * sin(hit.z * 0.031)) * sin(hit.z * 0.043 + sin(hit.x * 0.02));
    vec3 sand = vec3(0.17, 0.4, 0.44) * (0.85 + 0.22 * dunes) + vec3(0.16, 0.27, 0.22) * glint;
    vec3 colour = fogged(ray.y < 0.0 ? sand : water(ray) + 0.55 * glint, hit);

    float around = atan(ray.x - SUN.x * ray.y, ray.z - SUN.z * ray.y);
    float shafts = sin(around * 11.0 + time * 0.3) * sin(around * 23.0 - time * 0.4) + 0.5 * sin(around * 41.0 + time * 0.6);
    pixel = vec4(colour + vec3(0.05, 0.09, 0.09) * smoothstep(-0.2, 1.3, shafts) * smoothstep(-0.15, 0.45, ray.y), 1);
}
#endif
