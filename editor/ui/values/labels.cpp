#include "editor/ui/conversions.h"
#include "editor/ui/values/value_editor.h"
#include "engine/project/properties.h"

#include <QCoreApplication>
#include <QLocale>

namespace footlight {

QString labelOfKey(std::string_view key) {
    static const std::map<std::string_view, const char*> labels{
        {"vx", QT_TRANSLATE_NOOP("Key", "Speed x")},
        {"vy", QT_TRANSLATE_NOOP("Key", "Speed y")},
        {"color", QT_TRANSLATE_NOOP("Key", "Colour")},
        {"light_color", QT_TRANSLATE_NOOP("Key", "Light colour")},
        {"darkness", QT_TRANSLATE_NOOP("Key", "Darkness")},
        {"darkness_color", QT_TRANSLATE_NOOP("Key", "Dark colour")},
        {"camera", QT_TRANSLATE_NOOP("Key", "Camera")},
        {"follow", QT_TRANSLATE_NOOP("Key", "Follows")},
        {"zoom", QT_TRANSLATE_NOOP("Key", "Zoom")},
        {"smoothing", QT_TRANSLATE_NOOP("Key", "Smoothing")},
        {"dead_zone_width", QT_TRANSLATE_NOOP("Key", "Dead zone w")},
        {"dead_zone_height", QT_TRANSLATE_NOOP("Key", "Dead zone h")},
        {"look_ahead_x", QT_TRANSLATE_NOOP("Key", "Look ahead x")},
        {"look_ahead_y", QT_TRANSLATE_NOOP("Key", "Look ahead y")},
        {"room", QT_TRANSLATE_NOOP("Key", "Rooms")},
        {"transition", QT_TRANSLATE_NOOP("Key", "Transition")},
        {"transition_ticks", QT_TRANSLATE_NOOP("Key", "Transition ticks")},
        {"slices", QT_TRANSLATE_NOOP("Key", "Slices")},
        {"variants", QT_TRANSLATE_NOOP("Key", "Variants")},
        {"count", QT_TRANSLATE_NOOP("Key", "In a burst")},
        {"rate", QT_TRANSLATE_NOOP("Key", "In a second")},
        {"life", QT_TRANSLATE_NOOP("Key", "Life")},
        {"variety", QT_TRANSLATE_NOOP("Key", "Variety")},
        {"speed", QT_TRANSLATE_NOOP("Key", "Speed")},
        {"direction", QT_TRANSLATE_NOOP("Key", "Direction")},
        {"spread", QT_TRANSLATE_NOOP("Key", "Spread")},
        {"wind", QT_TRANSLATE_NOOP("Key", "Wind")},
        {"drag", QT_TRANSLATE_NOOP("Key", "Drag")},
        {"sway", QT_TRANSLATE_NOOP("Key", "Sway")},
        {"particle", QT_TRANSLATE_NOOP("Key", "Shape")},
        {"end_size", QT_TRANSLATE_NOOP("Key", "End size")},
        {"end_opacity", QT_TRANSLATE_NOOP("Key", "End opacity")},
        {"colors", QT_TRANSLATE_NOOP("Key", "Colours")},
        {"random_colors", QT_TRANSLATE_NOOP("Key", "Random colours")},
        {"glow", QT_TRANSLATE_NOOP("Key", "Glow")},
        {"name", QT_TRANSLATE_NOOP("Key", "Name")},
        {"role", QT_TRANSLATE_NOOP("Key", "Role")},
        {"emerge", QT_TRANSLATE_NOOP("Key", "Emerge")},
        {"tags", QT_TRANSLATE_NOOP("Key", "Tags")},
        {"vars", QT_TRANSLATE_NOOP("Key", "Variables")},
        {"parts", QT_TRANSLATE_NOOP("Key", "Parts")},
        {"point", QT_TRANSLATE_NOOP("Key", "Held at point")},
        {"points", QT_TRANSLATE_NOOP("Key", "Points")},
        {"round", QT_TRANSLATE_NOOP("Key", "Round")},
        {"opens", QT_TRANSLATE_NOOP("Key", "Opens")},
        {"behaviours", QT_TRANSLATE_NOOP("Key", "Behaviours")},
        {"functions", QT_TRANSLATE_NOOP("Key", "Functions")},
        {"machine", QT_TRANSLATE_NOOP("Key", "Machine")},
        {"rect", QT_TRANSLATE_NOOP("Key", "Area")},
        {"through", QT_TRANSLATE_NOOP("Key", "Through")},
        {"to", QT_TRANSLATE_NOOP("Key", "To")},
        {"arrive", QT_TRANSLATE_NOOP("Key", "Arrive")},
        {"if", QT_TRANSLATE_NOOP("Key", "If")},
        {"background", QT_TRANSLATE_NOOP("Key", "Background")},
        {"size", QT_TRANSLATE_NOOP("Key", "Size")},
        {"sort", QT_TRANSLATE_NOOP("Key", "Sort")},
        {"music", QT_TRANSLATE_NOOP("Key", "Music")},
        {"music_fade", QT_TRANSLATE_NOOP("Key", "Music fade")},
        {"title", QT_TRANSLATE_NOOP("Key", "Title")},
        {"id", QT_TRANSLATE_NOOP("Key", "Id")},
        {"language", QT_TRANSLATE_NOOP("Key", "Language")},
        {"icon", QT_TRANSLATE_NOOP("Key", "Icon")},
        {"tick_rate", QT_TRANSLATE_NOOP("Key", "Tick rate")},
        {"start", QT_TRANSLATE_NOOP("Key", "First scene")},
        {"fill_screen", QT_TRANSLATE_NOOP("Key", "Fill the screen")},
        {"inputs", QT_TRANSLATE_NOOP("Key", "Inputs")},
        {"saved", QT_TRANSLATE_NOOP("Key", "Saved")},
        {"dialogue", QT_TRANSLATE_NOOP("Key", "Dialogue")},
        {"skip", QT_TRANSLATE_NOOP("Key", "Skip")},
        {"backlog", QT_TRANSLATE_NOOP("Key", "Backlog")},
        {"speakers", QT_TRANSLATE_NOOP("Key", "Speakers")},
        {"speaker", QT_TRANSLATE_NOOP("Key", "Speaker")},
        {"portrait", QT_TRANSLATE_NOOP("Key", "Portrait")},
        {"mood", QT_TRANSLATE_NOOP("Key", "Mood")},
        {"moods", QT_TRANSLATE_NOOP("Key", "Moods")},
        {"voice", QT_TRANSLATE_NOOP("Key", "Voice")},
        {"pitch", QT_TRANSLATE_NOOP("Key", "Pitch")},
        {"padding", QT_TRANSLATE_NOOP("Key", "Padding")},
        {"border", QT_TRANSLATE_NOOP("Key", "Border")},
        {"highlight", QT_TRANSLATE_NOOP("Key", "Highlight")},
        {"note", QT_TRANSLATE_NOOP("Key", "Note")},
        {"tiles", QT_TRANSLATE_NOOP("Key", "Tiles")},
        {"terrains", QT_TRANSLATE_NOOP("Key", "Terrains")},
        {"slope", QT_TRANSLATE_NOOP("Key", "Slope")},
        {"weight", QT_TRANSLATE_NOOP("Key", "Weight")},
        {"made", QT_TRANSLATE_NOOP("Key", "Made from five")},
        {"joins", QT_TRANSLATE_NOOP("Key", "Joins by")},
        {"flips", QT_TRANSLATE_NOOP("Key", "May flip")},
        {"turns", QT_TRANSLATE_NOOP("Key", "May turn")},
        {"save_picture", QT_TRANSLATE_NOOP("Key", "Save picture")},
        {"characters", QT_TRANSLATE_NOOP("Key", "Characters")},
        {"fixed_width", QT_TRANSLATE_NOOP("Key", "Fixed width")},
        {"spacing", QT_TRANSLATE_NOOP("Key", "Spacing")},
        {"space_width", QT_TRANSLATE_NOOP("Key", "Space width")},
        {"line_height", QT_TRANSLATE_NOOP("Key", "Line height")},
        {"baseline", QT_TRANSLATE_NOOP("Key", "Baseline")},
        {"frame_size", QT_TRANSLATE_NOOP("Key", "Frame size")},
        {"origin", QT_TRANSLATE_NOOP("Key", "Origin")},
        {"box", QT_TRANSLATE_NOOP("Key", "Box")},
        {"transparent", QT_TRANSLATE_NOOP("Key", "Transparent")},
        {"animations", QT_TRANSLATE_NOOP("Key", "Animations")},
        {"cycles", QT_TRANSLATE_NOOP("Key", "Cycles")},
        {"ticks", QT_TRANSLATE_NOOP("Key", "Ticks")},
        {"loop", QT_TRANSLATE_NOOP("Key", "Loop")},
        {"initial", QT_TRANSLATE_NOOP("Key", "Initial")},
        {"parallel", QT_TRANSLATE_NOOP("Key", "Parallel")},
        {"history", QT_TRANSLATE_NOOP("Key", "History")},
        {"final", QT_TRANSLATE_NOOP("Key", "Final")},
        {"reenter", QT_TRANSLATE_NOOP("Key", "Re-enter")},
    };
    if (const auto found = labels.find(key); found != labels.end())
        return QCoreApplication::translate("Key", found->second);
    QString label = toQt(key).replace('_', ' ');
    label.replace(0, 1, label.left(1).toUpper());
    // translations/update.py gathers these from the table of properties.
    return findProperty(key) ? QCoreApplication::translate("Key", qPrintable(label)) : label;
}

QString labelOfChoice(std::string_view word) {
    static const std::map<std::string_view, const char*> labels{
        {"left", QT_TRANSLATE_NOOP("Choice", "Left")},
        {"button", QT_TRANSLATE_NOOP("Choice", "Button")},
        {"cross", QT_TRANSLATE_NOOP("Choice", "Cross")},
        {"stick", QT_TRANSLATE_NOOP("Choice", "Stick")},
        {"corners", QT_TRANSLATE_NOOP("Choice", "Corners")},
        {"edges", QT_TRANSLATE_NOOP("Choice", "Edges")},
        {"both", QT_TRANSLATE_NOOP("Choice", "Corners and edges")},
        {"start", QT_TRANSLATE_NOOP("Choice", "Where reading starts")},
        {"center", QT_TRANSLATE_NOOP("Choice", "Centre")},
        {"right", QT_TRANSLATE_NOOP("Choice", "Right")},
        {"up", QT_TRANSLATE_NOOP("Choice", "Up")},
        {"down", QT_TRANSLATE_NOOP("Choice", "Down")},
        {"top", QT_TRANSLATE_NOOP("Choice", "From above")},
        {"list", QT_TRANSLATE_NOOP("Choice", "As in the cast")},
        {"y", QT_TRANSLATE_NOOP("Choice", "Lowest in front")},
        {"none", QT_TRANSLATE_NOOP("Choice", "None")},
        {"box", QT_TRANSLATE_NOOP("Choice", "Box")},
        {"disc", QT_TRANSLATE_NOOP("Choice", "Disc")},
        {"line", QT_TRANSLATE_NOOP("Choice", "Line")},
        {"streak", QT_TRANSLATE_NOOP("Choice", "Streak")},
        {"tile", QT_TRANSLATE_NOOP("Choice", "Tiled")},
        {"slices", QT_TRANSLATE_NOOP("Choice", "In nine slices")},
        {"normal", QT_TRANSLATE_NOOP("Choice", "Normal")},
        {"add", QT_TRANSLATE_NOOP("Choice", "Add")},
        {"multiply", QT_TRANSLATE_NOOP("Choice", "Multiply")},
        {"smooth", QT_TRANSLATE_NOOP("Choice", "Smooth")},
        {"stepped", QT_TRANSLATE_NOOP("Choice", "Stepped")},
        {"dithered", QT_TRANSLATE_NOOP("Choice", "Dithered")},
        {"fade", QT_TRANSLATE_NOOP("Choice", "Fade")},
        {"wipe", QT_TRANSLATE_NOOP("Choice", "Wipe")},
        {"iris", QT_TRANSLATE_NOOP("Choice", "Iris")},
        {"dissolve", QT_TRANSLATE_NOOP("Choice", "Dissolve")},
        {"slide", QT_TRANSLATE_NOOP("Choice", "Slide")},
        {"emitter", QT_TRANSLATE_NOOP("Choice", "Emitter")},
        {"shallow", QT_TRANSLATE_NOOP("Choice", "Shallow")},
        {"deep", QT_TRANSLATE_NOOP("Choice", "Deep")},
        {"saved", QT_TRANSLATE_NOOP("Choice", "Saved variable")},
        {"scene", QT_TRANSLATE_NOOP("Choice", "Scene")},
        {"role", QT_TRANSLATE_NOOP("Choice", "Role")},
        {"sprite", QT_TRANSLATE_NOOP("Choice", "Sprite")},
        {"sound", QT_TRANSLATE_NOOP("Choice", "Sound")},
        {"font", QT_TRANSLATE_NOOP("Choice", "Font")},
        {"input", QT_TRANSLATE_NOOP("Choice", "Input")},
        {"field", QT_TRANSLATE_NOOP("Choice", "Field")},
        {"name", QT_TRANSLATE_NOOP("Choice", "Name")},
        {"square", QT_TRANSLATE_NOOP("Choice", "Square")},
        {"pulse", QT_TRANSLATE_NOOP("Choice", "Pulse")},
        {"saw", QT_TRANSLATE_NOOP("Choice", "Saw")},
        {"triangle", QT_TRANSLATE_NOOP("Choice", "Triangle")},
        {"sine", QT_TRANSLATE_NOOP("Choice", "Sine")},
        {"organ", QT_TRANSLATE_NOOP("Choice", "Organ")},
        {"noise", QT_TRANSLATE_NOOP("Choice", "Noise")},
        {"major", QT_TRANSLATE_NOOP("Choice", "Major")},
        {"minor", QT_TRANSLATE_NOOP("Choice", "Minor")},
        {"pentatonic", QT_TRANSLATE_NOOP("Choice", "Pentatonic")},
        {"minor_pentatonic", QT_TRANSLATE_NOOP("Choice", "Minor pentatonic")},
        {"blues", QT_TRANSLATE_NOOP("Choice", "Blues")},
        {"dorian", QT_TRANSLATE_NOOP("Choice", "Dorian")},
        {"harmonic_minor", QT_TRANSLATE_NOOP("Choice", "Harmonic minor")},
        {"chromatic", QT_TRANSLATE_NOOP("Choice", "All notes")},
    };
    const auto found = labels.find(word);
    return found == labels.end() ? toQt(word) : QCoreApplication::translate("Choice", found->second);
}

QString nameOfLanguage(const QString& code) {
    const QLocale locale(code);
    // For these two, Qt would name a region as well.
    QString name = locale.language() == QLocale::English   ? "English"
                   : locale.language() == QLocale::Spanish ? "Español"
                                                           : locale.nativeLanguageName();
    return name.replace(0, 1, name.left(1).toUpper());
}

QString labelOfLocale(const QString& code) {
    const QString name = nameOfLanguage(code);
    return name.isEmpty() ? code : QStringLiteral("%1 (%2)").arg(name, code);
}

} // namespace footlight
