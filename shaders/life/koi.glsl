const int SKIN = 0, EYE = 1, BARBEL = 2, TAIL = 3, UPRIGHT_FIN = 4, PAIRED_FIN = 5;
const int KOHAKU = 0, OGON = 1, SANKE = 2, SHOWA = 3, TANCHO = 4, ASAGI = 5;

bool is_fin(int part) {
    return part == TAIL || part == UPRIGHT_FIN || part == PAIRED_FIN;
}

#ifdef OVER_PICTURE
uniform bool is_shadow;
const vec3 PICTURE_LIGHT = vec3(-0.36, 0.8, -0.48);
#endif
