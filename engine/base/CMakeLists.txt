footlight_layer(USES tl::expected PRIVATE fmt::fmt spdlog::spdlog PkgConfig::utf8proc)
