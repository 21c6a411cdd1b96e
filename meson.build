project(
  'ripplerange',
  'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>=1.0.0',
  default_options: ['c_std=c11', 'optimization=3', 'debug=true', 'warning_level=2'],
)

cc = meson.get_compiler('c')

# Tables leave out the fields that are zero, which only clang minds.
if cc.get_id() == 'clang'
  add_project_arguments('-Wno-missing-field-initializers', language: 'c')
endif
in_browser = host_machine.system() == 'emscripten'

add_project_arguments(
  # A fused multiply-add rounds differently, so it would make hashes depend on the processor.
  '-ffp-contract=off',
  # Nothing reads errno or floating-point flags, and honouring them stops loops from vectorising.
  '-fno-math-errno',
  '-fno-trapping-math',
  '-D_DEFAULT_SOURCE',
  '-DRIPPLERANGE_VERSION="@0@"'.format(meson.project_version()),
  ['-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla', '-Wformat=2'],
  # `{0}` and `{{x, y, z}}` are how cglm's unions are meant to be initialised.
  '-Wno-missing-braces',
  language: 'c',
)

libm = cc.find_library('m', required: false)

# The compiler's arguments for each instruction set that kernels are built for (see src/base/simd.h).
instruction_sets = {'baseline': []}
if host_machine.cpu_family() == 'x86_64'
  # On Windows, gcc keeps wide vectors in stack slots that it has not aligned for them.
  loose_stack = []
  if host_machine.system() == 'windows' and cc.get_id() == 'gcc'
    loose_stack = ['-Wa,-muse-unaligned-vector-move']
  endif
  instruction_sets += {
    'avx2': ['-DKERNEL_FOR_AVX2', '-mavx2', loose_stack],
    'avx512': ['-DKERNEL_FOR_AVX512', '-mavx512f', loose_stack],
  }
endif

# The water library comes first: it is all that another project gets, and it needs nothing below.
subdir('src/ripple')
if meson.is_subproject() or not get_option('game')
  subdir_done()
endif

cglm = dependency(
  'cglm',
  version: '>=0.8.8',
  include_type: 'system',
  default_options: ['install=false'],
).partial_dependency(compile_args: true, includes: true)
sdl = dependency(
  'sdl2',
  version: '>=2.26',
  include_type: 'system',
  # For its wrap. --headless needs the offscreen driver, and the tests have a main of their own.
  default_options: ['use_video_offscreen=enabled', 'test=false', 'with_main=false'],
)
# Windows starts at SDL's WinMain, which pkg-config names with SDL, and the wrap apart from it.
sdl_main = []
if host_machine.system() == 'windows' and sdl.type_name() == 'internal'
  sdl_main = subproject('sdl2').get_variable('sdl2main_dep')
endif
# A browser has decoders and encoders of its own.
sdl_image = in_browser ? [] : dependency('SDL2_image', include_type: 'system')
zlib = in_browser ? [] : dependency('zlib', include_type: 'system')
libjpeg = in_browser ? [] : dependency('libjpeg', include_type: 'system')
libpng = in_browser ? [] : dependency('libpng', include_type: 'system')
stb = dependency('stb', include_type: 'system').partial_dependency(
  compile_args: true,
  includes: true,
)
xxhash = dependency('libxxhash', include_type: 'system').partial_dependency(
  compile_args: true,
  includes: true,
)
ode = dependency('ode', include_type: 'system')
inih = dependency(
  'inih',
  include_type: 'system',
  default_options: ['default_library=static', 'distro_install=false', 'with_INIReader=false'],
)
glad = subproject('glad').get_variable('glad_dep')

# Linking these would slow every start, so the program opens each when it first meets such a file.
# HEIF_LIBRARY and ASSIMP_LIBRARY list the names to try; a build without one does not define it.
on_demand = []
foreach name, package : {'heif': 'libheif', 'assimp': 'assimp'}
  library = dependency(package, required: get_option(name), include_type: 'system')
  if not library.found()
    continue
  endif
  major = library.version().split('.')[0]
  # MSYS2 numbers some of its DLLs, as in libassimp-5.dll.
  patterns = {'windows': ['lib@0@.dll', 'lib@0@-@1@.dll'], 'darwin': ['lib@0@.@1@.dylib']}
  paths = []
  foreach pattern : patterns.get(host_machine.system(), ['lib@0@.so.@1@'])
    file = pattern.format(name, major)
    paths += [file, library.get_variable('libdir', default_value: '') / file]
  endforeach
  if host_machine.system() == 'darwin'
    paths = ['@executable_path/../Frameworks' / file] + paths # the bundle's own copy comes first
  endif
  on_demand += declare_dependency(
    dependencies: library.partial_dependency(compile_args: true, includes: true),
    compile_args: '-D@0@_LIBRARY="@1@"'.format(name.to_upper(), '","'.join(paths)),
  )
endforeach

python = import('python').find_installation()
# Arguments: the table's name, the C file to write, and the files to put in it.
embed = [python, files('tools/embed.py')]

subdir('shaders')
subdir('data')
subdir('src')

if in_browser
  subdir('packaging/web')
  subdir_done()
endif

sanitizer_support = get_option('b_sanitize') == 'none' ? [] : files('tests/sanitizer_support.c')

program_resources = []
if host_machine.system() == 'windows'
  subdir('packaging/windows')
endif

ripplerange = executable(
  'ripplerange',
  ['src/main.c', program_resources, sanitizer_support],
  dependencies: [app, sdl_main],
  win_subsystem: 'windows',
  install: true,
)

if host_machine.system() != 'windows'
  subdir('packaging')
endif

# For those who make puzzles, and for the tests of the campaign.
prove = executable('prove', ['tools/prove.c', sanitizer_support], dependencies: sim)

# For tools/frame_figures.py.
if host_machine.system() == 'linux'
  shared_module(
    'draw_dump',
    'tools/draw_dump.c',
    dependencies: [sdl.partial_dependency(compile_args: true, includes: true), dependency('dl')],
    build_by_default: false,
  )
endif

cmocka = dependency('cmocka', required: get_option('tests'))
if cmocka.found()
  subdir('tests')
endif
