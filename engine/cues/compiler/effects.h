#pragma once

#include "engine/cues/compiler/routine_compiler.h"

/// Reads what files say of emitters, variants, darkness and transitions.
namespace footlight {

class Excerpt;

void readEmitters(const CompileContext& context, const Excerpt& excerpt, Game& game);
/// Gives a sprite its variants and its slices.
void readSpriteLooks(const Item& sprite, SpriteInfo& info, Findings& findings);
void declareVariants(const Item& sprite, SpriteInfo& info, Code& code, Findings& findings);
/// Warns of colours that have been painted over since a variant named them.
void checkVariantColors(const Item& sprite, const Image& image, Findings& findings);
void readSceneEffects(const Json& scene, SceneInfo& info);

} // namespace footlight
