#include "player/desktop/theatre_window.h"
#include "skater.h"

#include <iostream>

int main(int argc, char** argv) try {
    theatre::Theatre theatre(argc > 1 ? argv[1] : "samples/skater");
    setStage(theatre);
    theatre::playInWindow(theatre);
} catch (const theatre::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
