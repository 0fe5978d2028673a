#pragma once

#include "editor/ui/studio/sound_request.h"
#include "editor/ui/values/value_editor.h"
#include "editor/ui/widgets/search_popup.h"

#include <functional>

class QPushButton;

namespace footlight {

/// Every name of a kind that the game has, sorted. Inputs are followed by the keys.
QStringList namesIn(Studio& studio, NameKind kind);

/// A list of such names, with their pictures. An empty name is listed as `noneText`, or else as "None".
/// The choices in `last` follow the names.
SearchPopup* makeNamePopup(Studio& studio, NameKind kind, const QStringList& names, QWidget* parent,
                           const QString& noneText = {}, std::vector<SearchPopup::Choice> last = {});

/// A name, picked from a list with pictures and a search, or dropped from the browser. Sounds can be heard.
/// For messages and tags, the search's text may also be taken as a new name.
class NameEditor : public ValueEditor {
    Q_OBJECT

public:
    NameEditor(Studio& studio, NameKind kind, QWidget* parent = nullptr);

    /// In place of `namesIn`, as for the animations of one sprite. It is asked each time the list opens.
    void setNames(std::function<QStringList()> names) { names_ = std::move(names); }
    /// Whether the list begins with "None", as it does at first.
    void setOptional(bool optional) { optional_ = optional; }
    /// What "None" gives, if not Missing.
    void setNone(Json none) { none_ = std::move(none); }
    /// Words in place of "None", which say what having none means.
    void setNoneText(const QString& text) { noneText_ = text; }
    /// The ways to add a sound that its list ends with. At first it has all.
    void setSoundOrigins(std::vector<SoundRequest::Origin> origins) { soundOrigins_ = std::move(origins); }
    /// Whether it is blank because it stands for several values that differ, and not for none.
    void setMixed(bool mixed);
    void showList();

protected:
    void display(const Json& value) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    Studio& studio_;
    NameKind kind_;
    std::function<QStringList()> names_;
    bool optional_ = true;
    bool mixed_ = false;
    Json none_;
    QString noneText_ = tr("None");
    std::vector<SoundRequest::Origin> soundOrigins_{SoundRequest::origins.begin(), SoundRequest::origins.end()};
    QPushButton* button_;
};

} // namespace footlight
