#include "model/exchange/sheets/Workbook.h"
#include "rules/base/Tr.h"

#include <QHash>

namespace vaward::sheets {
namespace {

/// The text of a shared string or a cell, without its formula and its phonetic runs.
QString xlsxText(QXmlStreamReader &xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement())
            --depth;
        else if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v"))
            text += xml.readElementText(QXmlStreamReader::IncludeChildElements);
        else if (xml.isStartElement() && xml.name() == u"rPh")
            xml.skipCurrentElement();
        else if (xml.isStartElement())
            ++depth;
    }
    return text.remove("_x000D_");
}

/// From 0, for "C7"; -1 where there are no letters.
int columnOfReference(const QString &reference)
{
    int column = 0;
    for (const QChar letter : reference.left(4)) {
        if (letter >= u'A' && letter <= u'Z')
            column = column * 26 + letter.unicode() - u'A' + 1;
    }
    return column - 1;
}

Result<Row> readXlsxRow(QXmlStreamReader &xml, int previous, const QStringList &strings)
{
    Row row{std::clamp(attributeOf(xml, u"r").toInt(), previous + 1, std::max(previous + 1, 1 << 24))};
    for (int column = -1; xml.readNextStartElement();) {
        column = std::max(column + 1, columnOfReference(attributeOf(xml, u"r")));
        const bool shared = attributeOf(xml, u"t") == u"s";
        QString text = xlsxText(xml);
        if (shared && !text.isEmpty())
            text = strings.value(text.toInt(), "#REF!");
        if (text.isEmpty())
            continue;
        if (column >= limits::columnsInSheet)
            return failure(tooManyColumns(row.number));
        row.cells.resize(column);
        row.cells.append(text);
    }
    return row;
}

} // namespace

Result<QList<Sheet>> readXlsx(Archive &archive)
{
    QHash<QString, QString> parts;
    QString stringsPart;
    Result<> done = archive.walk("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader &xml) -> Result<> {
        const QString target = attributeOf(xml, u"Target");
        const QString part = target.startsWith(u'/') ? target.sliced(1) : "xl/" + target;
        if (attributeOf(xml, u"Type").endsWith(u"/sharedStrings"))
            stringsPart = part;
        else if (attributeOf(xml, u"Type").endsWith(u"/worksheet"))
            parts.insert(attributeOf(xml, u"Id"), part);
        return {};
    });
    QStringList strings;
    if (done && !stringsPart.isEmpty()) {
        done = archive.walk(stringsPart, [&](QXmlStreamReader &xml) -> Result<> {
            if (xml.name() == u"si")
                strings.append(xlsxText(xml));
            if (strings.size() > limits::cellsInFile)
                return failure(
                    Tr::tr("The spreadsheet passes the limit of %1 cells.").arg(limits::cellsInFile));
            return {};
        });
    }
    QList<Sheet> sheets;
    SheetBudget budget;
    const auto readSheet = [&](QXmlStreamReader &listing) -> Result<> {
        const QString part = listing.name() == u"sheet" ? parts.take(attributeOf(listing, u"id")) : QString();
        if (part.isEmpty())
            return {};
        Sheet &sheet = sheets.emplace_back(Sheet{attributeOf(listing, u"name")});
        int number = 0;
        return archive.walk(part, [&](QXmlStreamReader &xml) -> Result<> {
            if (xml.name() != u"row")
                return {};
            return readXlsxRow(xml, number, strings).and_then([&](const Row &row) {
                number = row.number;
                return budget.addRow(sheet, row);
            });
        });
    };
    return done.and_then([&] { return archive.walk("xl/workbook.xml", readSheet); }).map([&] {
        return sheets;
    });
}

} // namespace vaward::sheets
