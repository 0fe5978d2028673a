#pragma once

#include "editor/stage/looks/item_workspace.h"

class QListWidget;
class QListWidgetItem;

namespace footlight {

class ValueEditor;
class VariantCanvas;

/// Gives a sprite other sets of colours.
class VariantsWorkspace : public ItemWorkspace {
    Q_OBJECT

public:
    VariantsWorkspace(StageContext& context, const ItemRef& sprite);

    void reveal(const Place& place) override;

protected:
    Result<> showItem(const Item& shown) override;

private:
    QWidget* makeNames();
    QWidget* makeColors();
    const Json& variants() const;
    void showNames();
    void showColors();
    void showChosenColor();
    void pick(Point pixel, bool adds);
    /// Swaps each of the selected colours.
    void recolor(const std::function<Color(Color)>& swap);
    void add();
    void rename(const QListWidgetItem& row);
    void remove();

    QWidget* editor_;
    EmptyState* empty_;
    VariantCanvas* canvas_;
    QListWidget* names_;
    QListWidget* colorList_;
    ValueEditor* color_;
    ValueEditor* hue_;
    std::string current_;
    SharedFile image_; ///< The version that `ownColors_` is of.
    SharedSprite sprite_;
    std::vector<Color> ownColors_;
    std::vector<Color> colors_; ///< Those, and then any that only the variant still names.
};

} // namespace footlight
