#include "engine/theatre/values.h"

#include "engine/cues/value_json.h"
#include "engine/theatre/performer.h"

namespace footlight::theatre {

Value valueOf(const Game& game, const Json& json, Type type, std::string_view what) {
    if (type == Type::Base::Any && json.kind == Json::Kind::Null)
        return {};
    if (type == Type::Base::Player && json.kind == Json::Kind::Null)
        return {type, nullScalar};
    const Type wanted = type == Type::Base::Any      ? declaredType(json).value_or(Type::Base::Text)
                        : type == Type::Base::Markup ? Type::Base::Text
                                                     : type;
    std::optional<Value> value = valueFromJson(game, json, wanted);
    if (!value || wanted.base == Type::Base::Player)
        throw Error(toText("in '%1': expected %2"_msg(what, describe(wanted))));
    return std::move(*value);
}

} // namespace footlight::theatre
