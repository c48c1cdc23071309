#include "model/exchange/sheets/Workbook.h"

namespace vaward::sheets {
namespace {

int repeatsOf(const QXmlStreamReader &xml, QStringView attribute)
{
    constexpr int mostRepeats = 1 << 21;
    return int(std::clamp<qint64>(attributeOf(xml, attribute).toLongLong(), 1, mostRepeats));
}

/// A number's value, not the way it is shown; otherwise the cell's paragraphs, without its comment.
QString odsText(QXmlStreamReader &xml)
{
    constexpr int mostSpaces = 20;
    const QString value =
        attributeOf(xml, u"value-type") == u"float" ? attributeOf(xml, u"value") : QString();
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters() && depth > 1)
            text += xml.text();
        depth -= xml.isEndElement();
        if (!xml.isStartElement())
            continue;
        if (xml.name() == u"annotation") {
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
    return value.isEmpty() ? text : value;
}

Result<Row> readOdsRow(QXmlStreamReader &xml, int number)
{
    Row row{number};
    for (qint64 column = 0; xml.readNextStartElement();) {
        const int repeats = repeatsOf(xml, u"number-columns-repeated");
        if (const QString text = odsText(xml); !text.isEmpty()) {
            if (column + repeats > limits::columnsInSheet)
                return failure(tooManyColumns(number));
            row.cells.resize(column);
            row.cells += QStringList(repeats, text);
        }
        column += repeats;
    }
    return row;
}

} // namespace

Result<QList<Sheet>> readOds(Archive &archive)
{
    constexpr int lastRow = 1 << 30;
    QList<Sheet> sheets;
    SheetBudget budget;
    int number = 1;
    const auto visit = [&](QXmlStreamReader &xml) -> Result<> {
        if (xml.name() == u"table") {
            if (sheets.isEmpty() || !sheets.last().rows.isEmpty())
                sheets.append(Sheet());
            sheets.last().name = attributeOf(xml, u"name");
            number = 1;
        }
        if (xml.name() != u"table-row" || sheets.isEmpty())
            return {};
        const int repeats = repeatsOf(xml, u"number-rows-repeated");
        const Result<Row> row = readOdsRow(xml, number);
        if (!row)
            return failure(row.error());
        const bool filled = !row->cells.join(QString()).trimmed().isEmpty();
        for (int copy = 0; copy < repeats && filled; ++copy) {
            if (const Result<> added = budget.addRow(sheets.last(), {number + copy, row->cells}); !added)
                return added;
        }
        number = std::min(number + repeats, lastRow);
        return {};
    };
    return archive.walk("content.xml", visit).map([&] { return sheets; });
}

} // namespace vaward::sheets
