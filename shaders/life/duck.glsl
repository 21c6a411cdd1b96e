const int BODY = 0, HEAD = 1, BILL = 2, EYE = 3, FOOT = 4, CURL = 5, STUB = 6;
const int COVERT = 7, TERTIAL = 8, SECONDARY = 9, PRIMARY = 10, TAIL_FEATHER = 11;
const int DRAKE = 0, HEN = 1, DUCKLING = 2;

uniform int kind;

bool is_feather(int part) {
    return part == COVERT || part == TERTIAL || part == SECONDARY || part == PRIMARY ||
           part == TAIL_FEATHER;
}
