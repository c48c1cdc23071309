#include "model/exchange/sheets/Columns.h"
#include "model/exchange/sheets/Workbook.h"

#include <QSet>

namespace vaward::sheets {
namespace {

int repeatsOf(const QXmlStreamReader &xml, QStringView attribute)
{
    constexpr int mostRepeats = 1 << 21;
    return int(std::clamp<qint64>(attributeOf(xml, attribute).toLongLong(), 1, mostRepeats));
}

/// The cell's paragraphs, without its comment and drawings; or its value, where they show no count.
QString odsText(QXmlStreamReader &xml)
{
    constexpr int mostSpaces = 20;
    const QString value = attributeOf(xml, u"value-type") == u"float"
                              ? attributeOf(xml, u"value")
                              : attributeOf(xml, u"date-value").left(10);
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters() && depth > 1)
            text += xml.text();
        depth -= xml.isEndElement();
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"annotation" || xml.prefix() == u"draw"
            || (depth == 1 && xml.name() != u"p" && xml.name() != u"h")) {
            xml.skipCurrentElement();
            continue;
        }
        ++depth;
        if (xml.name() == u"s")
            text += QString(std::min(repeatsOf(xml, u"c"), mostSpaces), u' ');
        else if (xml.name() == u"tab")
            text += u'\t';
        else if (xml.name() == u"line-break" || (xml.name() == u"p" && !text.isEmpty()))
            text += u'\n';
    }
    return value.isEmpty() || countIn(text) ? text : value;
}

bool isCollapsed(const QXmlStreamReader &xml)
{
    const QString visibility = attributeOf(xml, u"visibility");
    return visibility == u"collapse" || visibility == u"filter";
}

Result<Row> readOdsRow(QXmlStreamReader &xml, int number, QList<Merge> &merges)
{
    Row row{.number = number, .hidden = isCollapsed(xml)};
    for (qint64 column = 0; xml.readNextStartElement();) {
        const int repeats = repeatsOf(xml, u"number-columns-repeated");
        const bool covered = xml.name() == u"covered-table-cell";
        const int rows = repeatsOf(xml, u"number-rows-spanned");
        if (const QString text = odsText(xml); !text.isEmpty() && !covered) {
            if (column + repeats > limits::columnsInSheet)
                return failure(tooManyColumns(number));
            row.cells.resize(column);
            row.cells += QStringList(repeats, text);
            if (rows > 1)
                merges.append({number, number + rows - 1, column, column});
        }
        column += repeats;
    }
    return row;
}

Result<> readOdsTable(QXmlStreamReader &xml, Sheet &sheet, SheetBudget &budget)
{
    constexpr int lastRow = 1 << 30;
    QList<Merge> merges;
    int number = 1;
    qsizetype column = 0;
    while (!xml.atEnd() && !(xml.readNext() == QXmlStreamReader::EndElement && xml.name() == u"table")) {
        if (xml.isStartElement() && xml.name() == u"shapes")
            xml.skipCurrentElement();
        if (xml.isStartElement() && xml.name() == u"table-column") {
            const qsizetype end = std::min<qsizetype>(column + repeatsOf(xml, u"number-columns-repeated"),
                                                      limits::columnsInSheet);
            for (; column < end; ++column)
                sheet.hiddenColumns += QList<qsizetype>(isCollapsed(xml) ? 1 : 0, column);
        }
        if (!xml.isStartElement() || xml.name() != u"table-row")
            continue;
        const int repeats = repeatsOf(xml, u"number-rows-repeated");
        const Result<Row> row = readOdsRow(xml, number, merges);
        if (!row)
            return failure(row.error());
        const bool filled = !row->cells.join(QString()).trimmed().isEmpty();
        for (int copy = 0; copy < repeats && filled; ++copy) {
            if (const Result<> added = budget.addRow(sheet, {number + copy, row->cells, row->hidden}); !added)
                return added;
        }
        number = std::min(number + repeats, lastRow);
    }
    for (const Merge &cells : std::as_const(merges)) {
        if (const Result<> merged = budget.merge(sheet, cells); !merged)
            return merged;
    }
    return {};
}

} // namespace

Result<QList<Sheet>> readOds(Archive &archive)
{
    QList<Sheet> sheets;
    SheetBudget budget;
    QSet<QString> hiddenStyles;
    QString style;
    const auto visit = [&](QXmlStreamReader &xml) -> Result<> {
        if (xml.name() == u"style")
            style = attributeOf(xml, u"name");
        else if (xml.name() == u"table-properties" && attributeOf(xml, u"display") == u"false")
            hiddenStyles.insert(style);
        if (xml.name() != u"table")
            return {};
        if (sheets.isEmpty() || !sheets.last().rows.isEmpty()
            || (sheets.last().hidden && sheets.size() < limits::armiesInList))
            sheets.append(Sheet());
        sheets.last() = {.name = attributeOf(xml, u"name"),
                         .hidden = hiddenStyles.contains(attributeOf(xml, u"style-name"))};
        if (!sheets.last().hidden)
            return readOdsTable(xml, sheets.last(), budget);
        xml.skipCurrentElement();
        return {};
    };
    return archive.walk("content.xml", visit).map([&] { return sheets; });
}

} // namespace vaward::sheets
