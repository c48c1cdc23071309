#include "model/exchange/sheets/Workbook.h"
#include "rules/base/Tr.h"

#include <QDate>
#include <QDir>
#include <QHash>
#include <QRegularExpression>

#include <cmath>

namespace vaward::sheets {
namespace {

/// "_x0027_" stands for a character.
QString withoutEscapes(const QString &text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype from = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain += text.sliced(from, match.capturedStart() - from);
        if (const QChar letter(match.capturedView(1).toUShort(nullptr, 16));
            letter != u'\r' && !letter.isNull())
            plain += letter;
        from = match.capturedEnd();
    }
    return plain + text.sliced(from);
}

/// The text of a shared string or a cell, without its formula and its phonetic runs; failing that, its value.
QString xlsxText(QXmlStreamReader &xml)
{
    QString text;
    QString value;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isEndElement()) {
            --depth;
        } else if (xml.isStartElement() && (xml.name() == u"t" || xml.name() == u"v")) {
            QString &target = xml.name() == u"t" ? text : value;
            target += xml.readElementText(QXmlStreamReader::IncludeChildElements);
        } else if (xml.isStartElement() && xml.name() == u"rPh") {
            xml.skipCurrentElement();
        } else if (xml.isStartElement()) {
            ++depth;
        }
    }
    text = text.isEmpty() ? value : text;
    return text.contains(u"_x") ? withoutEscapes(text) : text;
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

/// From 1, for "C7".
int rowOfReference(QString reference)
{
    return reference.removeIf([](QChar letter) { return !letter.isDigit(); }).toInt();
}

bool isSet(const QXmlStreamReader &xml, QStringView attribute)
{
    const QString value = attributeOf(xml, attribute);
    return value == u"1" || value == u"true";
}

/// How a cell's style shows its number.
enum class Shown { AsItIs, Whole, Date };

Shown shownBy(int format, QString code)
{
    static const QRegularExpression literal(R"re("[^"]*"|\[[^\]]*\]|[\\_*].)re");
    static const QRegularExpression date("[dmyh]", QRegularExpression::CaseInsensitiveOption);
    code = code.left(200).remove(literal);
    const bool builtInDate =
        (format >= 14 && format <= 22) || (format >= 27 && format <= 36) || (format >= 45 && format <= 47);
    if (code.isEmpty() ? builtInDate : code.contains(date))
        return Shown::Date;
    const bool whole = code.isEmpty() ? format == 1 || format == 3
                                      : code.contains(u'0') && !code.contains(u'.') && !code.contains(u'%');
    return whole ? Shown::Whole : Shown::AsItIs;
}

/// Follows a workbook's parts through its archive, to the cells of each sheet.
class XlsxReader
{
public:
    explicit XlsxReader(Archive &archive) : m_archive(archive) {}

    Result<QList<Sheet>> read(const QString &workbook)
    {
        const QString folder = workbook.left(workbook.lastIndexOf(u'/') + 1);
        const auto relation = [&](QXmlStreamReader &xml) { return readRelation(xml, folder); };
        return m_archive.walk(folder + "_rels/" + workbook.sliced(folder.size()) + ".rels", relation)
            .and_then([&] {
                return m_archive.walk(workbook, [this](QXmlStreamReader &xml) { return readListed(xml); });
            })
            .map([this] { return m_sheets; });
    }

private:
    Result<> readRelation(const QXmlStreamReader &xml, const QString &folder)
    {
        const QString target = attributeOf(xml, u"Target");
        const QString part = target.startsWith(u'/') ? target.sliced(1) : QDir::cleanPath(folder + target);
        const QString type = attributeOf(xml, u"Type").section(u'/', -1);
        if (type == u"worksheet")
            m_parts.insert(attributeOf(xml, u"Id"), part);
        if (type == u"styles" && m_archive.has(part))
            return readStyles(part);
        return type == u"sharedStrings" ? readStrings(part) : Result<>();
    }

    Result<> readStrings(const QString &part)
    {
        return m_archive.walk(part, [this](QXmlStreamReader &xml) -> Result<> {
            if (xml.name() == u"si")
                m_strings.append(xlsxText(xml));
            if (m_strings.size() > limits::cellsInFile)
                return failure(
                    Tr::tr("The spreadsheet passes the limit of %1 cells.").arg(limits::cellsInFile));
            return {};
        });
    }

    Result<> readStyles(const QString &part)
    {
        QHash<int, QString> codes;
        bool ofCells = false;
        return m_archive.walk(part, [&](QXmlStreamReader &xml) -> Result<> {
            const int format = attributeOf(xml, u"numFmtId").toInt();
            if (xml.name() == u"numFmt")
                codes.insert(format, attributeOf(xml, u"formatCode"));
            else if (xml.name().endsWith(u"Xfs"))
                ofCells = xml.name() == u"cellXfs";
            else if (xml.name() == u"xf" && ofCells)
                m_styles.append(shownBy(format, codes.value(format)));
            return {};
        });
    }

    Result<> readListed(const QXmlStreamReader &listing)
    {
        const QString part =
            listing.name() == u"sheet" ? m_parts.take(attributeOf(listing, u"id")) : QString();
        if (part.isEmpty())
            return {};
        const bool hidden = attributeOf(listing, u"state").endsWith(u"idden");
        m_sheets.append({.name = attributeOf(listing, u"name"), .hidden = hidden});
        m_number = 0;
        return hidden ? Result<>()
                      : m_archive.walk(part, [this](QXmlStreamReader &xml) { return readOfSheet(xml); });
    }

    Result<> readOfSheet(QXmlStreamReader &xml)
    {
        Sheet &sheet = m_sheets.last();
        if (xml.name() == u"col" && isSet(xml, u"hidden")
            && sheet.hiddenColumns.size() < limits::columnsInSheet) {
            const int last = std::min(attributeOf(xml, u"max").toInt(), limits::columnsInSheet);
            for (int column = std::max(1, attributeOf(xml, u"min").toInt()); column <= last; ++column)
                sheet.hiddenColumns.append(column - 1);
        }
        if (xml.name() == u"mergeCell") {
            const QString first = attributeOf(xml, u"ref").section(u':', 0, 0);
            const QString last = attributeOf(xml, u"ref").section(u':', -1);
            return m_budget.merge(sheet, {rowOfReference(first), rowOfReference(last),
                                          columnOfReference(first), columnOfReference(last)});
        }
        return xml.name() == u"row" ? readRow(xml) : Result<>();
    }

    Result<> readRow(QXmlStreamReader &xml)
    {
        m_number = std::clamp(attributeOf(xml, u"r").toInt(), m_number + 1, std::max(m_number + 1, 1 << 24));
        Row row{.number = m_number, .hidden = isSet(xml, u"hidden")};
        for (int column = -1; xml.readNextStartElement();) {
            column = std::max(column + 1, columnOfReference(attributeOf(xml, u"r")));
            const QString text = shownText(xml);
            if (text.isEmpty())
                continue;
            if (column >= limits::columnsInSheet)
                return failure(tooManyColumns(row.number));
            row.cells.resize(column);
            row.cells.append(text);
        }
        return m_budget.addRow(m_sheets.last(), row);
    }

    QString shownText(QXmlStreamReader &xml) const
    {
        constexpr double lastDay = 2'958'465;
        const QString type = attributeOf(xml, u"t");
        const Shown shown = m_styles.value(attributeOf(xml, u"s").toInt());
        QString text = xlsxText(xml);
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (type == u"s" && !text.isEmpty())
            return m_strings.value(text.toInt(), "#REF!");
        if (type == u"b")
            return number == 0 ? "FALSE" : "TRUE";
        if (!isNumber || !(type.isEmpty() || type == u"n"))
            return text;
        if (shown == Shown::Date && number >= 0 && number <= lastDay)
            return QDate(1899, 12, 30).addDays(qint64(number)).toString(Qt::ISODate);
        return QString::number(shown == Shown::Whole ? std::round(number) : number, 'g', 11);
    }

    Archive &m_archive;
    /// Of the sheets, by their ids.
    QHash<QString, QString> m_parts;
    QStringList m_strings;
    QList<Shown> m_styles;
    QList<Sheet> m_sheets;
    SheetBudget m_budget;
    int m_number = 0;
};

} // namespace

QString xlsxWorkbookIn(Archive &archive)
{
    QString workbook = "xl/workbook.xml";
    const Result<> listed = archive.walk("_rels/.rels", [&](QXmlStreamReader &xml) -> Result<> {
        if (const QString target = attributeOf(xml, u"Target");
            attributeOf(xml, u"Type").endsWith(u"/officeDocument"))
            workbook = target.sliced(target.startsWith(u'/') ? 1 : 0);
        return {};
    });
    return archive.has(workbook) && !(listed && workbook.startsWith(u"word/")) ? workbook : QString();
}

Result<QList<Sheet>> readXlsx(Archive &archive, const QString &workbook)
{
    return XlsxReader(archive).read(workbook);
}

} // namespace vaward::sheets
