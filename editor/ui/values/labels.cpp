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
        {"name", QT_TRANSLATE_NOOP("Key", "Name")},
        {"role", QT_TRANSLATE_NOOP("Key", "Role")},
        {"emerge", QT_TRANSLATE_NOOP("Key", "Emerge")},
        {"tags", QT_TRANSLATE_NOOP("Key", "Tags")},
        {"vars", QT_TRANSLATE_NOOP("Key", "Variables")},
        {"behaviours", QT_TRANSLATE_NOOP("Key", "Behaviours")},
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
        {"title", QT_TRANSLATE_NOOP("Key", "Title")},
        {"id", QT_TRANSLATE_NOOP("Key", "Id")},
        {"language", QT_TRANSLATE_NOOP("Key", "Language")},
        {"icon", QT_TRANSLATE_NOOP("Key", "Icon")},
        {"tick_rate", QT_TRANSLATE_NOOP("Key", "Tick rate")},
        {"start", QT_TRANSLATE_NOOP("Key", "First scene")},
        {"inputs", QT_TRANSLATE_NOOP("Key", "Inputs")},
        {"saved", QT_TRANSLATE_NOOP("Key", "Saved")},
        {"dialogue", QT_TRANSLATE_NOOP("Key", "Dialogue")},
        {"padding", QT_TRANSLATE_NOOP("Key", "Padding")},
        {"border", QT_TRANSLATE_NOOP("Key", "Border")},
        {"highlight", QT_TRANSLATE_NOOP("Key", "Highlight")},
        {"note", QT_TRANSLATE_NOOP("Key", "Note")},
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
        {"center", QT_TRANSLATE_NOOP("Choice", "Centre")},
        {"right", QT_TRANSLATE_NOOP("Choice", "Right")},
        {"up", QT_TRANSLATE_NOOP("Choice", "Up")},
        {"down", QT_TRANSLATE_NOOP("Choice", "Down")},
        {"top", QT_TRANSLATE_NOOP("Choice", "From above")},
        {"list", QT_TRANSLATE_NOOP("Choice", "As in the cast")},
        {"y", QT_TRANSLATE_NOOP("Choice", "Lowest in front")},
        {"shallow", QT_TRANSLATE_NOOP("Choice", "Shallow")},
        {"deep", QT_TRANSLATE_NOOP("Choice", "Deep")},
        {"saved", QT_TRANSLATE_NOOP("Choice", "Saved variable")},
        {"scene", QT_TRANSLATE_NOOP("Choice", "Scene")},
        {"role", QT_TRANSLATE_NOOP("Choice", "Role")},
        {"sprite", QT_TRANSLATE_NOOP("Choice", "Sprite")},
        {"sound", QT_TRANSLATE_NOOP("Choice", "Sound")},
        {"font", QT_TRANSLATE_NOOP("Choice", "Font")},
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
