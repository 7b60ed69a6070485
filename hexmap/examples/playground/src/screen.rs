//! The window's surface, and what to do when it is outdated or lost.

use std::sync::Arc;

use wgpu::CurrentSurfaceTexture as Current;
use winit::event_loop::ActiveEventLoop;
use winit::window::Window;

use crate::exit::Outcome;
use crate::gpu::Gpu;

pub(crate) struct Screen {
    pub(crate) window: Arc<Window>,
    instance: wgpu::Instance,
    /// `None` once it is lost, until it has been made again.
    surface: Option<wgpu::Surface<'static>>,
    config: wgpu::SurfaceConfiguration,
    is_configured: bool,
    pub(crate) gpu: Gpu,
}

impl Screen {
    pub(crate) fn open(events: &ActiveEventLoop, title: &str) -> Outcome<Self> {
        let window = Arc::new(
            events.create_window(
                Window::default_attributes()
                    .with_title(title)
                    .with_inner_size(winit::dpi::PhysicalSize::new(1100, 700)),
            )?,
        );
        let instance = wgpu::Instance::default();
        let surface = instance.create_surface(window.clone())?;
        let adapter = pollster::block_on(instance.request_adapter(&wgpu::RequestAdapterOptions {
            compatible_surface: Some(&surface),
            ..Default::default()
        }))?;
        let [width, height] = window.inner_size().into();
        let mut config = surface
            .get_default_config(&adapter, width, height)
            .ok_or("the GPU cannot draw to this window")?;
        // Vertex colors are sRGB already. If the surface has no format that takes them as they are, a view of it does.
        let formats = surface.get_capabilities(&adapter).formats;
        let is_plain = |format: &wgpu::TextureFormat| {
            matches!(format, wgpu::TextureFormat::Bgra8Unorm | wgpu::TextureFormat::Rgba8Unorm)
        };
        config.format = formats.into_iter().find(is_plain).unwrap_or(config.format);
        config
            .view_formats
            .extend(config.format.has_srgb_suffix().then(|| config.format.remove_srgb_suffix()));
        let gpu = Gpu::new(&adapter, config.format.remove_srgb_suffix(), [width, height])?;
        Ok(Self { window, instance, surface: Some(surface), config, gpu, is_configured: false })
    }

    pub(crate) fn resize(&mut self, size: [u32; 2]) {
        [self.config.width, self.config.height] = size;
        self.is_configured = false;
        self.gpu.resize(size);
    }

    /// Draws the frame that the GPU has gathered, and shows it.
    pub(crate) fn present(&mut self, output: wgpu::SurfaceTexture) {
        let format = Some(self.config.format.remove_srgb_suffix());
        self.gpu.finish(
            &output
                .texture
                .create_view(&wgpu::TextureViewDescriptor { format, ..Default::default() }),
        );
        self.gpu.queue.present(output);
    }

    /// The texture to draw the next frame on, or `None` if this frame is to be skipped.
    pub(crate) fn acquire(&mut self) -> Outcome<Option<wgpu::SurfaceTexture>> {
        let surface = match &mut self.surface {
            Some(surface) => surface,
            lost => lost.insert(self.instance.create_surface(self.window.clone())?),
        };
        if !std::mem::replace(&mut self.is_configured, true) {
            surface.configure(&self.gpu.device, &self.config);
        }
        let current = surface.get_current_texture();
        let remedy = Remedy::of(&current);
        self.is_configured = remedy == Remedy::None;
        if remedy == Remedy::Recreate {
            self.surface = None;
        }
        match current {
            Current::Success(texture) | Current::Suboptimal(texture) => Ok(Some(texture)),
            Current::Validation => Err("the GPU refused to give a texture of the window".into()),
            _ => Ok(None),
        }
    }
}

/// What a surface needs before the next frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Remedy {
    None,
    Configure,
    Recreate,
}

impl Remedy {
    pub(crate) fn of(current: &Current) -> Self {
        match current {
            Current::Success(_) | Current::Timeout | Current::Occluded | Current::Validation => {
                Self::None
            }
            Current::Suboptimal(_) | Current::Outdated => Self::Configure,
            Current::Lost => Self::Recreate,
        }
    }
}
