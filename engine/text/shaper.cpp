#include "engine/text/glyph_source.h"

#include <algorithm>
#include <hb.h>

namespace footlight {
namespace {

constexpr int subpixels = GlyphSource::subpixels;

template <auto Destroy>
struct Destroyer {
    void operator()(auto* object) const { Destroy(object); }
};

int wholePixels(double length) {
    return toPixel(std::clamp(length / subpixels, -1e4, 1e4) + 0.5);
}

/// Only OpenType's tables are given out. HarfBuzz may be built to read others too, and text must look alike everywhere.
hb_blob_t* tableOf(hb_face_t*, hb_tag_t tag, void* source) {
    constexpr std::array wanted{HB_TAG('G', 'D', 'E', 'F'), HB_TAG('G', 'P', 'O', 'S'), HB_TAG('G', 'S', 'U', 'B'),
                                HB_TAG('h', 'e', 'a', 'd'), HB_TAG('m', 'a', 'x', 'p')};
    const Bytes table = std::ranges::count(wanted, tag) > 0 ? static_cast<GlyphSource*>(source)->table(tag) : Bytes();
    return hb_blob_create(reinterpret_cast<const char*>(table.data()), static_cast<unsigned>(table.size()),
                          HB_MEMORY_MODE_DUPLICATE, nullptr, nullptr);
}

} // namespace

/// HarfBuzz asks the face for every measure, so that letters join at the whole pixels that are drawn.
struct Shaper {
    explicit Shaper(Font::Face& shaped) : face(shaped) {
        const std::unique_ptr<hb_face_t, Destroyer<hb_face_destroy>> tables(
            hb_face_create_for_tables(tableOf, face.source.get(), nullptr));
        font.reset(hb_font_create(tables.get()));
        const std::unique_ptr<hb_font_funcs_t, Destroyer<hb_font_funcs_destroy>> answers(hb_font_funcs_create());
        hb_font_funcs_set_nominal_glyph_func(answers.get(), indexOf, nullptr, nullptr);
        hb_font_funcs_set_glyph_h_advance_func(answers.get(), advanceOf, nullptr, nullptr);
        hb_font_funcs_set_glyph_extents_func(answers.get(), extentsOf, nullptr, nullptr);
        hb_font_set_funcs(font.get(), answers.get(), this, nullptr);
    }

    static hb_bool_t indexOf(hb_font_t*, void* self, hb_codepoint_t character, hb_codepoint_t* index, void*) {
        // HarfBuzz 6 asks for the zeros that pad its table of Arabic ligatures, and goes wrong if a font has U+0000.
        *index = character == 0 ? 0 : static_cast<Shaper*>(self)->face.source->indexOf(character);
        return *index != 0 ? 1 : 0;
    }

    static hb_position_t advanceOf(hb_font_t*, void* self, hb_codepoint_t index, void*) {
        return static_cast<Shaper*>(self)->glyphAt(index).advance * subpixels;
    }

    static hb_bool_t extentsOf(hb_font_t*, void* self, hb_codepoint_t index, hb_glyph_extents_t* extents, void*) {
        const Glyph& glyph = static_cast<Shaper*>(self)->glyphAt(index);
        *extents = {glyph.offset.x * subpixels, -glyph.offset.y * subpixels, glyph.size.width * subpixels,
                    -glyph.size.height * subpixels};
        return 1;
    }

    const Glyph& glyphAt(unsigned index) { return face.glyphAt(index, size); }

    /// The run is of one script.
    void shape(const TextRun& run, hb_script_t script, std::vector<ShapedGlyph>& glyphs) {
        size = run.size;
        hb_font_set_scale(font.get(), face.source->exactSize(size), face.source->exactSize(size));
        hb_buffer_clear_contents(buffer.get());
        hb_buffer_add_utf32(buffer.get(), reinterpret_cast<const std::uint32_t*>(&run.text.front()),
                            static_cast<int>(run.text.size()), static_cast<unsigned>(run.first),
                            static_cast<int>(run.end - run.first));
        hb_buffer_set_direction(buffer.get(), run.rightToLeft ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
        hb_buffer_set_script(buffer.get(), script);
        constexpr std::array<const char*, 2> openTypeAlone{"ot", nullptr};
        hb_shape_full(font.get(), buffer.get(), nullptr, 0, openTypeAlone.data());
        // This puts the clusters in the order of reading, and leaves each one's glyphs from left to right.
        if (run.rightToLeft)
            hb_buffer_reverse_clusters(buffer.get());

        unsigned count = 0;
        const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(buffer.get(), &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
        for (unsigned i = 0; i < count;) {
            const std::size_t clusterStart = glyphs.size();
            const std::size_t first = infos[i].cluster;
            double pen = 0;
            for (; i < count && infos[i].cluster == first; pen += places[i++].x_advance)
                glyphs.push_back({&glyphAt(infos[i].codepoint),
                                  {wholePixels(pen + places[i].x_offset), -wholePixels(places[i].y_offset)}});
            for (ShapedGlyph& glyph : std::span(glyphs).subspan(clusterStart)) {
                glyph.advance = std::max(0, wholePixels(pen));
                glyph.first = first;
                glyph.last = std::max<std::size_t>(first + 1, i < count ? infos[i].cluster : run.end) - 1;
            }
        }
    }

    Font::Face& face;
    std::unique_ptr<hb_font_t, Destroyer<hb_font_destroy>> font;
    std::unique_ptr<hb_buffer_t, Destroyer<hb_buffer_destroy>> buffer{hb_buffer_create()};
    int size = 0;
};

std::vector<ShapedGlyph> shapeWith(Font::Face& face, const TextRun& run) {
    if (!face.shaper)
        face.shaper = std::make_shared<Shaper>(face);
    std::vector<ShapedGlyph> glyphs;
    for (TextRun part = run; part.first < run.end; part.first = part.end) {
        hb_script_t script = HB_SCRIPT_COMMON;
        for (part.end = part.first; part.end < run.end; ++part.end) {
            const hb_script_t own = hb_unicode_script(hb_unicode_funcs_get_default(), run.text[part.end]);
            if (own == HB_SCRIPT_COMMON || own == HB_SCRIPT_INHERITED)
                continue;
            if (script != HB_SCRIPT_COMMON && own != script)
                break;
            script = own;
        }
        face.shaper->shape(part, script, glyphs);
    }
    return glyphs;
}

} // namespace footlight
