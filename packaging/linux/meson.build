shared = get_option('datadir')
install_data('ripplerange.desktop', install_dir: shared / 'applications')
install_data('ripplerange.xml', install_dir: shared / 'xscreensaver/config')
# XScreenSaver's PATH may leave out the folder for games, but it always has this one.
install_symlink(
  'ripplerange',
  pointing_to: '../..' / get_option('bindir') / 'ripplerange',
  install_dir: 'libexec/xscreensaver',
)
install_data('ripplerange-kiosk.service', install_dir: shared / 'doc/ripplerange/examples')
install_data('org.ripplerange.RippleRange.metainfo.xml', install_dir: shared / 'metainfo')
install_data('../icon/ripplerange.svg', install_dir: shared / 'icons/hicolor/scalable/apps')
install_data('../icon/ripplerange.png', install_dir: shared / 'icons/hicolor/256x256/apps')
