web_link_arguments = [
  '-O2', # -O3 takes much longer to link, for the same speed
  '-msimd128',
  ['-sENVIRONMENT=web', '-sMODULARIZE', '-sEXPORT_ES6', '-sINVOKE_RUN=0', '-sDYNAMIC_EXECUTION=0'],
  ['-sMIN_WEBGL_VERSION=2', '-sMAX_WEBGL_VERSION=2'],
  ['-sALLOW_MEMORY_GROWTH', '-sINITIAL_MEMORY=64MB', '-sTOTAL_STACK=8MB'],
  '-sEXPORTED_FUNCTIONS=_main,_malloc',
  '-sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall',
]

executable(
  'ripplerange',
  '../../src/main_web.c',
  dependencies: app,
  link_args: web_link_arguments,
)
