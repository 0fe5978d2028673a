#pragma once

#include "editor/paint/session.h"

#include <QDialog>

class QListWidget;

namespace footlight::paint {

/// Asks which pictures share the palette of this one.
class SharingDialog : public QDialog {
    Q_OBJECT

public:
    explicit SharingDialog(Session& session);

    std::vector<ItemRef> chosen() const;

private:
    std::vector<ItemRef> pictures_;
    QListWidget* list_;
};

} // namespace footlight::paint
