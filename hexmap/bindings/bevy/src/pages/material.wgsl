#import bevy_render::color_operations::{linear_rgb_to_oklab, linear_to_srgb, srgb_to_linear}
#import bevy_sprite::{mesh2d_functions, mesh2d_view_bindings::view}
#ifdef TONEMAP_IN_SHADER
#import bevy_core_pipeline::tonemapping
#endif

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var picture: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var picture_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var backdrop: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(3) var backdrop_sampler: sampler;
@group(#{MATERIAL_BIND_GROUP}) @binding(4) var<uniform> to_backdrop: vec4f;

struct Corner {
    @builtin(position) on_screen: vec4f,
    @location(0) in_page: vec2f,
    @location(1) uv: vec2f,
    @location(2) tint: vec4f,
    @location(3) frame: vec4f,
}

@vertex
fn vertex(
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3f,
    @location(1) uv: vec2f,
    @location(2) tint: vec4f,
    @location(3) frame: vec4f,
) -> Corner {
    let to_world = mesh2d_functions::get_world_from_local(instance);
    return Corner(mesh2d_functions::mesh2d_position_local_to_clip(to_world, vec4f(position, 1.0)), position.xy, uv, tint, frame);
}

// The linear color and alpha that, blended over `under`, give what blending the sRGB values would.
fn as_in_srgb(over: vec3f, alpha: f32, under: vec3f) -> vec4f {
    let encoded = linear_to_srgb(under);
    let mixed = mix(encoded, over, alpha);
    let wanted = srgb_to_linear(mixed);
    // How much shows through matters only where a sprite lies between. It is the mix's slope, as far as a color from 0 to 1 allows.
    let slope = (1.0 - alpha) * pow((mixed + 0.055) / (encoded + 0.055), vec3f(1.4));
    let most = min(slope, min((wanted + 1e-6) / (under + 1e-6), (1.000001 - wanted) / (1.000001 - under)));
    let through = saturate(min(most.r, min(most.g, most.b)));
    return vec4f(saturate((wanted - through * under) / max(1.0 - through, 1e-6)), 1.0 - through);
}

@fragment
fn fragment(corner: Corner) -> @location(0) vec4f {
    // Under multisampling, a pixel's center may lie outside its triangle, and so in the next tile of the sheet.
    let texel = textureSample(picture, picture_sampler, clamp(corner.uv, corner.frame.xy, corner.frame.zw));
    let under = textureSample(backdrop, backdrop_sampler, corner.in_page * to_backdrop.xy);
    let tinted = linear_to_srgb(texel.rgb) * linear_to_srgb(saturate(corner.tint.rgb));
    var color = vec4f(srgb_to_linear(tinted), texel.a * corner.tint.a);
#ifndef SRGB_OUTPUT
#ifndef OKLAB_OUTPUT
    if to_backdrop.x != 0.0 {
        color = as_in_srgb(tinted, color.a, under.rgb);
    }
#endif
#endif
#ifdef TONEMAP_IN_SHADER
    color = tonemapping::tone_mapping(color, view.color_grading);
#endif
#ifdef SRGB_OUTPUT
    color = vec4f(linear_to_srgb(color.rgb), color.a);
#endif
#ifdef OKLAB_OUTPUT
    color = vec4f(linear_rgb_to_oklab(color.rgb), color.a);
#endif
    return color;
}
