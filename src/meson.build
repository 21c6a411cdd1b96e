# One static library a layer, lowest first. Each may use only those that it lists.
source_root = declare_dependency(include_directories: '.')

# The compiler's arguments for each instruction set that kernels are built for (see base/simd.h).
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

subdir('base')
subdir('ripple')
subdir('sim')
subdir('asset')
subdir('platform')
subdir('gfx')
subdir('render')
subdir('settings')
subdir('audio')
subdir('ui')
subdir('app')
