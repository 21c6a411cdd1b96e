# The typeface comes from the system. These are the usual homes of Inter, then of DejaVu Sans.
fs = import('fs')
font_folders = [
  '/usr/share/fonts/opentype/inter',
  '/usr/share/fonts/rsms-inter-fonts',
  '/usr/share/fonts/truetype/dejavu',
  '/usr/share/fonts/dejavu-sans-fonts',
  '/usr/share/fonts/TTF',
  fs.expanduser('~/Library/Fonts'),
  '/Library/Fonts',
  fs.parent(fs.parent(python.full_path())) / 'share/fonts/TTF', # MSYS2
]
font_pairs = [
  ['Inter-Medium.otf', 'Inter-SemiBold.otf'],
  ['Inter-Medium.ttf', 'Inter-SemiBold.ttf'],
  ['DejaVuSans.ttf', 'DejaVuSans-Bold.ttf'],
]

regular_font = get_option('font')
bold_font = regular_font
foreach pair : font_pairs
  foreach folder : font_folders
    if regular_font == '' and fs.is_file(folder / pair[0]) and fs.is_file(folder / pair[1])
      regular_font = folder / pair[0]
      bold_font = folder / pair[1]
    endif
  endforeach
endforeach
if regular_font == ''
  error('No font found: install Inter or DejaVu Sans, or name a .ttf or .otf with -Dfont=PATH')
endif
if get_option('bold_font') != ''
  bold_font = get_option('bold_font')
endif
summary('Font', regular_font)

data_files += [
  fs.copyfile(regular_font, 'regular.font'),
  fs.copyfile(bold_font, 'bold.font'),
]
