//! The `wgpu` backend: it lists a frame's batches, and then draws them with a stencil buffer and bloom.

use std::convert::Infallible;
use std::ops::Range;

use hexmap::render::{STENCIL_CIRCUIT, STENCIL_WALL};
use hexmap::{RenderTarget, Vertex, Viewport};
use wgpu::util::DeviceExt;
use wgpu::{TextureFormat, TextureUsages, TextureView};

use crate::pipelines::{Effect, SAMPLES};

const NIGHT: wgpu::Color = wgpu::Color { r: 5.0 / 255.0, g: 5.0 / 255.0, b: 14.0 / 255.0, a: 1.0 };

struct Draw {
    effect: Effect,
    stencil: u8,
    indices: Range<u32>,
    first_vertex: i32,
}

/// The textures whose size follows the picture's.
struct Targets {
    size: [u32; 2],
    samples: TextureView,
    stencil: TextureView,
    bloom_samples: TextureView,
    /// The bloom at a quarter of the size, and the same after one axis is blurred.
    bloom: [TextureView; 2],
    image: TextureView,
}

impl Targets {
    fn new(device: &wgpu::Device, format: TextureFormat, size: [u32; 2]) -> Self {
        let (small, drawn) = (size.map(|side| side.div_ceil(4)), TextureUsages::RENDER_ATTACHMENT);
        Self {
            size,
            samples: texture(device, size, format, SAMPLES, drawn),
            stencil: texture(device, size, TextureFormat::Stencil8, SAMPLES, drawn),
            bloom_samples: texture(device, small, format, SAMPLES, drawn),
            bloom: [(); 2].map(|()| {
                texture(device, small, format, 1, drawn | TextureUsages::TEXTURE_BINDING)
            }),
            image: texture(
                device,
                size,
                TextureFormat::Rgba8Unorm,
                1,
                TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
            ),
        }
    }
}

pub(crate) fn texture(
    device: &wgpu::Device,
    [width, height]: [u32; 2],
    format: TextureFormat,
    sample_count: u32,
    usage: TextureUsages,
) -> TextureView {
    let (size, dimension) =
        (wgpu::Extent3d { width, height, depth_or_array_layers: 1 }, wgpu::TextureDimension::D2);
    let descriptor = wgpu::TextureDescriptor {
        label: None,
        size,
        mip_level_count: 1,
        sample_count,
        dimension,
        format,
        usage,
        view_formats: &[],
        texture_binding_view_dimension: None,
    };
    device.create_texture(&descriptor).create_view(&Default::default())
}

pub(crate) struct Gpu {
    pub(crate) device: wgpu::Device,
    pub(crate) queue: wgpu::Queue,
    format: TextureFormat,
    /// By `Effect`.
    pipelines: [wgpu::RenderPipeline; 8],
    sampler: wgpu::Sampler,
    targets: Targets,
    effect: Effect,
    viewport: Viewport,
    vertices: Vec<Vertex>,
    indices: Vec<u16>,
    draws: Vec<Draw>,
}

impl Gpu {
    pub(crate) fn new(
        adapter: &wgpu::Adapter,
        format: TextureFormat,
        size: [u32; 2],
    ) -> Result<Self, wgpu::RequestDeviceError> {
        let (device, queue) = pollster::block_on(adapter.request_device(&Default::default()))?;
        let shader = device.create_shader_module(wgpu::include_wgsl!("shader.wgsl"));
        Ok(Self {
            format,
            pipelines: Effect::ALL.map(|effect| effect.pipeline(&device, &shader, format)),
            sampler: device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
            targets: Targets::new(&device, format, size),
            effect: Effect::Paint,
            viewport: Viewport::SCREEN,
            vertices: Vec::new(),
            indices: Vec::new(),
            draws: Vec::new(),
            device,
            queue,
        })
    }

    pub(crate) fn size(&self) -> [u32; 2] {
        self.targets.size
    }

    pub(crate) fn resize(&mut self, size: [u32; 2]) {
        self.targets = Targets::new(&self.device, self.format, size);
    }

    /// Sets how the batches that follow are drawn.
    pub(crate) fn using(&mut self, effect: Effect, viewport: Viewport) -> &mut Self {
        (self.effect, self.viewport) = (effect, viewport);
        self
    }

    /// Adds all that is drawn with `Effect::BloomSource`, blurred, to the picture.
    pub(crate) fn add_bloom(&mut self) {
        self.cover(Effect::Blur, 0);
        self.cover(Effect::Blur, 255);
        self.cover(Effect::Bloom, 0);
    }

    /// Uploads RGBA pixels of the picture's size.
    pub(crate) fn set_image(&mut self, rgba: &[u8]) {
        let image = self.targets.image.texture();
        let layout = wgpu::TexelCopyBufferLayout {
            bytes_per_row: Some(4 * image.width()),
            ..Default::default()
        };
        self.queue.write_texture(image.as_image_copy(), rgba, layout, image.size());
    }

    pub(crate) fn add_image(&mut self) {
        self.cover(Effect::Image, 0);
    }

    /// Lists a quad over the whole picture, as the shader describes it.
    fn cover(&mut self, effect: Effect, axis: u8) {
        let [width, height] = self.size().map(|side| side as f32);
        let corners = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(u, v): (u8, u8)| Vertex {
            position: [f32::from(u) * width, f32::from(v) * height],
            color: [255 * u, 255 * v, axis, 255],
        });
        self.using(effect, Viewport::SCREEN).list(effect, 0, &corners, &[0, 1, 2, 0, 2, 3]);
    }

    fn list(&mut self, effect: Effect, stencil: u8, vertices: &[Vertex], indices: &[u16]) {
        let ([width, height], start) =
            (self.size().map(|side| side as f32), self.indices.len() as u32);
        self.draws.push(Draw {
            effect,
            stencil,
            indices: start..start + indices.len() as u32,
            first_vertex: self.vertices.len() as i32,
        });
        self.indices.extend_from_slice(indices);
        self.vertices.extend(vertices.iter().map(|vertex| {
            let [x, y] = self.viewport.apply(vertex.position);
            Vertex { position: [2.0 * x / width - 1.0, 1.0 - 2.0 * y / height], ..*vertex }
        }));
    }

    /// Draws all that was listed into `output`.
    pub(crate) fn finish(&mut self, output: &TextureView) {
        let upload = |contents, usage| {
            self.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: None,
                contents,
                usage,
            })
        };
        let vertices = upload(bytemuck::cast_slice(&self.vertices), wgpu::BufferUsages::VERTEX);
        let indices = upload(bytemuck::cast_slice(&self.indices), wgpu::BufferUsages::INDEX);
        let (Targets { samples, bloom_samples, bloom: [bloom, half_blurred], .. }, mut encoder) =
            (&self.targets, self.device.create_command_encoder(&Default::default()));

        // Each pass has its target, the texture that its samples resolve to, the bloom that it reads, and its draws.
        let with = |effect: Effect| self.draws.iter().filter(move |draw| draw.effect == effect);
        let passes: [(_, _, _, Vec<&Draw>); 4] = [
            (bloom_samples, Some(bloom), half_blurred, with(Effect::BloomSource).collect()),
            (half_blurred, None, bloom, with(Effect::Blur).take(1).collect()),
            (bloom, None, half_blurred, with(Effect::Blur).skip(1).collect()),
            (
                samples,
                Some(output),
                bloom,
                self.draws.iter().filter(|draw| draw.effect.draws_the_picture()).collect(),
            ),
        ];
        for (view, resolve_target, bloom, draws) in
            passes.into_iter().filter(|(.., draws)| !draws.is_empty())
        {
            let is_picture = draws[0].effect.draws_the_picture();
            let ops = wgpu::Operations {
                load: wgpu::LoadOp::Clear(if is_picture { NIGHT } else { wgpu::Color::BLACK }),
                store: wgpu::StoreOp::Store,
            };
            let stencil = wgpu::RenderPassDepthStencilAttachment {
                view: &self.targets.stencil,
                depth_ops: None,
                stencil_ops: Some(Default::default()),
            };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view,
                    depth_slice: None,
                    resolve_target,
                    ops,
                })],
                depth_stencil_attachment: is_picture.then_some(stencil),
                ..Default::default()
            });
            pass.set_vertex_buffer(0, vertices.slice(..));
            pass.set_index_buffer(indices.slice(..), wgpu::IndexFormat::Uint16);
            draws.into_iter().for_each(|draw| self.encode(&mut pass, draw, bloom));
        }
        self.queue.submit([encoder.finish()]);
        self.vertices.clear();
        self.indices.clear();
        self.draws.clear();
    }

    fn encode(&self, pass: &mut wgpu::RenderPass<'_>, draw: &Draw, bloom: &TextureView) {
        let pipeline = &self.pipelines[draw.effect as usize];
        pass.set_pipeline(pipeline);
        pass.set_stencil_reference(draw.stencil.into());
        if matches!(draw.effect, Effect::Blur | Effect::Bloom | Effect::Image) {
            let texture = wgpu::BindingResource::TextureView(if draw.effect == Effect::Image {
                &self.targets.image
            } else {
                bloom
            });
            let entries = &[(0, texture), (1, wgpu::BindingResource::Sampler(&self.sampler))]
                .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource });
            pass.set_bind_group(
                0,
                &self.device.create_bind_group(&wgpu::BindGroupDescriptor {
                    label: None,
                    layout: &pipeline.get_bind_group_layout(0),
                    entries,
                }),
                &[],
            );
        }
        pass.draw_indexed(draw.indices.clone(), draw.first_vertex, 0..1);
    }
}

impl RenderTarget for Gpu {
    type Error = Infallible;

    fn draw_triangles(&mut self, vertices: &[Vertex], indices: &[u16]) -> Result<(), Infallible> {
        self.list(
            self.effect,
            if self.effect == Effect::Reflection { STENCIL_WALL } else { STENCIL_CIRCUIT },
            vertices,
            indices,
        );
        Ok(())
    }

    fn draw_stencil(
        &mut self,
        vertices: &[Vertex],
        indices: &[u16],
        value: u8,
    ) -> Result<(), Infallible> {
        self.list(Effect::Stencil, value, vertices, indices);
        Ok(())
    }
}
