use bevy_app::App;
use bevy_asset::{Asset, AssetApp, AssetPath, Handle, embedded_asset, embedded_path};
use bevy_image::Image;
use bevy_math::Vec4;
use bevy_mesh::{Mesh, MeshVertexAttribute, MeshVertexBufferLayoutRef, VertexFormat};
use bevy_reflect::TypePath;
use bevy_render::RenderApp;
use bevy_render::render_resource::{
    AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
};
use bevy_shader::ShaderRef;
use bevy_sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin};

/// The least and the greatest texture coordinates that a triangle may show.
pub(super) const FRAME: MeshVertexAttribute =
    MeshVertexAttribute::new("Hexarchy_Frame", 0x4865_7846_7261_6D65, VertexFormat::Float32x4);

/// The material of a view's pages in 2D.
///
/// It keeps each tile to its own part of a sheet, also under multisampling, and mixes colors as Tiled does.
#[derive(Asset, AsBindGroup, TypePath, Clone, Debug)]
pub struct PageMaterial {
    #[texture(0)]
    #[sampler(1)]
    pub(super) picture: Option<Handle<Image>>,
    #[texture(2)]
    #[sampler(3)]
    pub(super) backdrop: Option<Handle<Image>>,
    /// Its x and y take a position in the mesh to one in the backdrop. They are zero if there is none.
    #[uniform(4)]
    pub(super) to_backdrop: Vec4,
}

impl PageMaterial {
    /// The picture of the Tiled map that it shows, if any.
    #[must_use]
    pub const fn picture(&self) -> Option<&Handle<Image>> {
        self.picture.as_ref()
    }

    pub(super) fn add_to(app: &mut App) {
        if app.get_sub_app(RenderApp).is_some() {
            embedded_asset!(app, "material.wgsl");
            app.add_plugins(Material2dPlugin::<Self>::default());
        } else {
            app.init_asset::<Self>();
        }
    }
}

impl Material2d for PageMaterial {
    fn vertex_shader() -> ShaderRef {
        Self::fragment_shader()
    }

    fn fragment_shader() -> ShaderRef {
        AssetPath::from_path_buf(embedded_path!("material.wgsl")).with_source("embedded").into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        pipeline.vertex.buffers = vec![layout.0.get_layout(&[
            Mesh::ATTRIBUTE_POSITION.at_shader_location(0),
            Mesh::ATTRIBUTE_UV_0.at_shader_location(1),
            Mesh::ATTRIBUTE_COLOR.at_shader_location(2),
            FRAME.at_shader_location(3),
        ])?];
        Ok(())
    }
}
