#pragma once

#include "engine/cues/compiler/kinds.h"

namespace footlight {

/// Gives roles and placed players their parts. Every role must have been cast, since a part may have any.
class PartCaster {
public:
    PartCaster(const CompileContext& context, Kinds& kinds, Code& code)
        : context_(context), kinds_(kinds), code_(code) {}

    /// `own` is a placed player, a part or a role's file.
    void giveParts(Casting& owner, Written own, SceneId scene);

private:
    const std::vector<Casting>* castList(Written list, SceneId scene);
    void addPart(std::vector<Casting>& parts, Written part, SceneId scene);
    void checkPoints(const Casting& owner, Written list);

    const CompileContext& context_;
    Kinds& kinds_;
    Code& code_;
    std::map<const Json*, const std::vector<Casting>*> lists_; ///< Null while one is being cast.
    int depth_ = 0;
};

} // namespace footlight
