#pragma once

#include "tests/support/games.h"
#include "tests/workflows/driver.h"

namespace footlight::test {

inline const Texts smallGame{{"game.json", R"({"format": 1, "id": "small", "title": "Small", "start": "hall"})"},
                             {"scenes/hall.json", R"({"players": []})"}};

inline void retitle(Driver& editor, const QString& title) {
    editor.studio().navigation().open({}, ViewId::Settings);
    fillIn(find(editor.workspace(), "title"), title);
}

} // namespace footlight::test
