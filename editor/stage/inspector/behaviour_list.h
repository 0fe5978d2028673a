#pragma once

#include "editor/stage/inspector/field_rows.h"

#include <set>

class QVBoxLayout;

namespace footlight {

/// The behaviours of players or of a role, each with its settings, and a button that adds one.
class BehaviourList : public QWidget {
    Q_OBJECT

public:
    explicit BehaviourList(Studio& studio, QWidget* parent = nullptr);

    void showValues(const FormSubject& subject);
    /// The variables that it shows as settings.
    std::set<std::string> settings() const;

private:
    struct Behaviour {
        std::string name;
        Json variables;
    };

    /// Those that every object has.
    std::vector<Behaviour> sharedBehaviours() const;
    QWidget* makeCard(const Behaviour& behaviour);
    void offerBehaviours(QWidget* button);
    void add(const std::string& name);
    void remove(const std::string& name);

    Studio& studio_;
    FormSubject subject_;
    std::vector<Behaviour> shown_;
    QVBoxLayout* cards_;
};

/// Adds rows for variables that a behaviour or a role declares, as its remarks for the editor word them.
void addSettingRows(Studio& studio, FieldRows& rows, const Json& owner, const Json& variables,
                    const QString& usualHelp = {});

} // namespace footlight
