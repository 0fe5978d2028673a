#include "editor/app/junit.h"

#include "editor/ui/conversions.h"
#include "engine/base/files.h"
#include "player/headless/loading.h"

#include <QXmlStreamWriter>

namespace footlight {

Result<> writeJunit(const std::string& file, const std::string& suite, std::span<const TestCase> cases) {
    if (file.empty())
        return {};
    const auto hasFailed = [](const TestCase& result) { return !result.failures.empty(); };
    // XML has no way to write most control characters.
    const auto printable = [](const std::string& text) {
        return toQt(text).removeIf([](QChar c) { return c < ' ' && c != '\n' && c != '\t'; });
    };
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", printable(suite));
    xml.writeAttribute("tests", QString::number(cases.size()));
    xml.writeAttribute("failures", QString::number(std::ranges::count_if(cases, hasFailed)));
    for (const TestCase& result : cases) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", printable(suite));
        xml.writeAttribute("name", printable(result.name));
        if (hasFailed(result)) {
            xml.writeStartElement("failure");
            xml.writeAttribute("message", printable(explain(result.failures.front())));
            xml.writeCharacters(printable(toLines(result.failures)));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return writeFile(toPath(file), asBytes(text.toStdString()));
}

} // namespace footlight
