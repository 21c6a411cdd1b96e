# libFuzzer targets, which tools/fuzz builds with clang.
foreach name, layer : {'level': sim, 'picture': asset, 'script': app, '3ds': asset}
  executable(
    'fuzz_' + name,
    'fuzz_@0@.c'.format(name),
    dependencies: layer,
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach
