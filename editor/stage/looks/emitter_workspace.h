#pragma once

#include "editor/stage/looks/item_workspace.h"

class QToolBar;

namespace footlight {

class EmitterCanvas;
class FieldRows;
class ValueEditor;

/// An emitter, playing beside its values.
class EmitterWorkspace : public ItemWorkspace {
    Q_OBJECT

public:
    EmitterWorkspace(StageContext& context, const ItemRef& emitter);

protected:
    Result<> showItem(const Item& shown) override;

private:
    QWidget* makePresets();
    QToolBar* makeBar();
    QWidget* makeForm();
    FieldRows* makeRows(std::initializer_list<std::string_view> keys);
    void applyPreset(const QString& title, const Json& preset);
    void set(const QString& label, const JsonPath& object, const Json& values);

    EmitterCanvas* canvas_;
    std::vector<FieldRows*> rows_;
    FieldRows* lookRows_ = nullptr;
    QAction* bursts_ = nullptr;
    QAction* continuous_ = nullptr;
    ValueEditor* backdrop_ = nullptr;
    bool wantsFraming_ = true;
};

} // namespace footlight
