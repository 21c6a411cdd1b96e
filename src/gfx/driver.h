/* The OpenGL driver: what it can do, and everything that is done only because it may be a software
 * renderer such as llvmpipe. Like OpenGL itself, it belongs to the current context.
 *
 * This layer keeps to what OpenGL 3.3 core, OpenGL ES 3.0 and WebGL 2 share. */
#pragma once

#include "gfx/shader.h"
#include "gfx/texture.h"

#include <stdint.h>

/* --- Capabilities. */

/* Call it before anything else in this layer. */
bool driver_load(void *(*find_gl_function)(const char *name), Error *error);
/* Such as GL_MAX_TEXTURE_SIZE. */
int driver_limit(GLenum name);
/* True where OpenGL runs on the processor. */
bool driver_is_software(void);
/* True for OpenGL ES, and for WebGL. */
bool driver_is_es(void);
/* Whether FORMAT_RGBA16F can be drawn on, which OpenGL ES leaves to extensions. */
bool driver_has_float_targets(void);
/* Like glGetError. A browser would wait for the whole frame to answer, and has its own console for
 * errors, so it is not asked. */
GLenum driver_take_error(void);

/* --- Workarounds for software renderers. On a graphics card each does the ordinary thing. */

/* Multisampling is nearly free in hardware and doubles every pass in software, where this is 0. */
int driver_samples(int wanted, TextureFormat format);
/* Whether pixels can be read into a buffer without waiting, and the buffer mapped later. A software
 * renderer waits anyway, and WebGL maps nothing. */
bool driver_reads_back_early(void);
/* It too is nearly free in hardware, and many times slower in software. */
bool driver_has_anisotropic_filtering(void);
/* In software, textures take the program's own memory, and large ones miss the cache. */
bool driver_prefers_small_textures(void);
/* For a texture that one tap will stretch over a window. llvmpipe does that with integers, in half
 * the time, if the two have their bytes in the same order and the window has no depth buffer. */
TextureFormat driver_upscale_format(void);
/* A software renderer fills no pixel until it is flushed. This lets it start on those drawn so far
 * while the rest of the frame is sent. */
void driver_flush_early(void);

/* For the bound RGBA8 texture, whose level 0 is `pixels`; they may be overwritten. A software
 * renderer compiles a shader to make mipmaps, which takes longer than making them. */
void driver_generate_mipmaps(uint8_t *pixels, int width, int height);

/* A software renderer reads a uniform afresh for every few pixels, at twenty times the cost of a
 * flat input. So there, the vertex shader relays the uniform block as flat outputs, which the
 * fragment shader reads under the uniforms' own names. The linker drops those that are not used. */
bool driver_relays_uniforms(void);
/* At most so many numbers are relayed, which leaves room for a shader's own outputs. */
enum { RELAYED_COMPONENTS = 88 };
/* The GLSL for that, to go before a shader's own text, and after a vertex shader's. */
void driver_begin_relay(ShaderSource *source, const UniformField *fields, GLenum stage);
void driver_end_relay(ShaderSource *source, const UniformField *fields);
