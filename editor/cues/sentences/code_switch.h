#pragma once

#include <QObject>

namespace footlight {

class Studio;

/// Whether cues are shown as code, and not as sentences. All of a window's machines share it, and it is remembered.
class CodeSwitch : public QObject {
    Q_OBJECT

public:
    static CodeSwitch& of(Studio& studio);

    bool isOn() const { return isOn_; }
    void set(bool on);

signals:
    void changed(bool on);

private:
    explicit CodeSwitch(Studio& studio);

    bool isOn_;
};

} // namespace footlight
