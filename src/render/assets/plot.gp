set terminal svg size 720,height dynamic noenhanced font "Helvetica,Arial,sans-serif,13" background "white"
set encoding utf8
set border 3 linecolor rgb "#555555"
set tics nomirror out
set grid xtics ytics linetype 1 linecolor rgb "#e4e4e4"
set key outside right top reverse Left samplen 2 spacing 1.15
set style fill solid 0.85 noborder

# Okabe and Ito's palette, less its yellow and black. Each colour also has a symbol of its own.
set linetype 1 linecolor rgb "#0072b2" linewidth 2 pointtype 7
set linetype 2 linecolor rgb "#d55e00" linewidth 2 pointtype 5
set linetype 3 linecolor rgb "#009e73" linewidth 2 pointtype 9
set linetype 4 linecolor rgb "#cc79a7" linewidth 2 pointtype 13
set linetype 5 linecolor rgb "#e69f00" linewidth 2 pointtype 11
set linetype 6 linecolor rgb "#56b4e9" linewidth 2 pointtype 15
set linetype 7 linecolor rgb "#666666" linewidth 2 pointtype 3
set linetype cycle 7
