struct Varying {
    @builtin(position) position: vec4f,
    @location(0) color: vec4f,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;

@vertex fn place(@location(0) position: vec2f, @location(1) color: vec4f) -> Varying {
    return Varying(vec4f(position, 0, 1), color);
}

@fragment fn paint(in: Varying) -> @location(0) vec4f {
    return in.color;
}

// A full-screen quad carries its texture coordinates in red and green.
@fragment fn copy(in: Varying) -> @location(0) vec4f {
    return textureSample(picture, smoothly, in.color.rg);
}

// Blue chooses the axis.
@fragment fn blur(in: Varying) -> @location(0) vec4f {
    let stride = vec2f(1 - in.color.b, in.color.b) * 1.5 / vec2f(textureDimensions(picture));
    var sum = vec3f(0);
    for (var tap = -4; tap <= 4; tap++) {
        sum += textureSample(picture, smoothly, in.color.rg + stride * f32(tap)).rgb * f32(5 - abs(tap));
    }
    return vec4f(sum / 25, 1);
}
