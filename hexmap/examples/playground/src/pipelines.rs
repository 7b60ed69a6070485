//! The ways in which triangles can be drawn.

use hexmap::Vertex;
use wgpu::{BlendFactor, CompareFunction, StencilOperation};

pub(crate) const SAMPLES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    /// Blends over the picture.
    Paint,
    /// Writes the stencil buffer alone.
    Stencil,
    /// Blends only where the stencil is 2.
    Reflection,
    /// Adds only where the stencil is at least 1.
    Light,
    /// Adds the blurred bloom texture.
    Bloom,
    /// Blends the image.
    Image,
    /// Draws into the bloom texture.
    BloomSource,
    /// Blurs the bloom texture along one axis.
    Blur,
}

impl Effect {
    pub(crate) const ALL: [Self; 8] = [
        Self::Paint,
        Self::Stencil,
        Self::Reflection,
        Self::Light,
        Self::Bloom,
        Self::Image,
        Self::BloomSource,
        Self::Blur,
    ];

    pub(crate) fn draws_the_picture(self) -> bool {
        !matches!(self, Self::BloomSource | Self::Blur)
    }

    pub(crate) fn pipeline(
        self,
        device: &wgpu::Device,
        shader: &wgpu::ShaderModule,
        format: wgpu::TextureFormat,
    ) -> wgpu::RenderPipeline {
        // The test is `reference COMPARE stored`.
        let (compare, pass_op) = match self {
            Self::Stencil => (CompareFunction::Always, StencilOperation::Replace),
            Self::Reflection => (CompareFunction::Equal, StencilOperation::Keep),
            Self::Light => (CompareFunction::LessEqual, StencilOperation::Keep),
            _ => (CompareFunction::Always, StencilOperation::Keep),
        };
        let face = wgpu::StencilFaceState { compare, pass_op, ..wgpu::StencilFaceState::IGNORE };
        let mut blend = wgpu::BlendState::ALPHA_BLENDING;
        if matches!(self, Self::Light | Self::Bloom) {
            blend.color.dst_factor = BlendFactor::One;
        }
        let write_mask =
            if self == Self::Stencil { wgpu::ColorWrites::empty() } else { wgpu::ColorWrites::ALL };
        device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module: shader,
                entry_point: Some("place"),
                compilation_options: Default::default(),
                buffers: &[Some(wgpu::VertexBufferLayout {
                    array_stride: size_of::<Vertex>() as u64,
                    step_mode: wgpu::VertexStepMode::Vertex,
                    attributes: &wgpu::vertex_attr_array![0 => Float32x2, 1 => Unorm8x4],
                })],
            },
            primitive: Default::default(),
            depth_stencil: self.draws_the_picture().then(|| wgpu::DepthStencilState {
                format: wgpu::TextureFormat::Stencil8,
                depth_write_enabled: None,
                depth_compare: None,
                stencil: wgpu::StencilState {
                    front: face,
                    back: face,
                    read_mask: 0xFF,
                    write_mask: 0xFF,
                },
                bias: Default::default(),
            }),
            multisample: wgpu::MultisampleState {
                count: if self == Self::Blur { 1 } else { SAMPLES },
                ..Default::default()
            },
            fragment: Some(wgpu::FragmentState {
                module: shader,
                entry_point: Some(match self {
                    Self::Bloom | Self::Image => "copy",
                    Self::Blur => "blur",
                    _ => "paint",
                }),
                compilation_options: Default::default(),
                targets: &[Some(wgpu::ColorTargetState { format, blend: Some(blend), write_mask })],
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}
