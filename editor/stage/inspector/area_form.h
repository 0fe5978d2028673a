#pragma once

#include "editor/stage/canvas/stage_context.h"
#include "editor/stage/inspector/field_rows.h"

class QPushButton;

namespace footlight {

/// The properties of portals, of walls or of zones. For a portal, it offers what the journey still lacks.
class AreaForm : public QWidget {
    Q_OBJECT

public:
    AreaForm(StageContext& context, ObjectKind kind, QWidget* parent = nullptr);

    void showValues(SharedLayout layout, const FormSubject& subject);

private:
    void addPortalRows();
    void addPortalOffers();
    void offerTraveller();
    void chooseTraveller(QWidget* button);

    StageContext& context_;
    FieldRows* rows_;
    QPushButton* wayBack_ = nullptr;
    QWidget* noTraveller_ = nullptr;
    /// What is on show, which a field that loses the focus must still write to.
    SharedLayout layout_;
    SceneObject first_;
};

} // namespace footlight
