footlight_layer(USES tl::expected PRIVATE fmt::fmt PkgConfig::utf8proc)
