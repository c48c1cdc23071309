#include "model/exchange/sheets/SheetLines.h"

#include "model/exchange/plain/ArmyStatements.h"
#include "model/exchange/sheets/Columns.h"
#include "model/lists/plain/PlainNames.h"
#include "model/lists/words/WordFiles.h"
#include "rules/base/Tr.h"

#include <QDate>
#include <QRegularExpression>
#include <QSet>

namespace vaward::sheets {
namespace {

using lists::SourceLine;
using lists::SourceLines;
using lists::Statement;

QStringList filledCells(const Row &row)
{
    QStringList cells = row.cells;
    cells.removeAll(QString());
    return cells;
}

bool saysTotal(const QString &cell)
{
    static const QRegularExpression total(
        R"(\A(?:(?:grand|army|division|sub)[ -]?|\w+ (?=total))?(?:totals?|sum|summe|gesamt)(?: units| stands)?:?\z)",
        QRegularExpression::CaseInsensitiveOption);
    return cell.contains(total);
}

/// What a spreadsheet program calls a sheet or a table, or a comment that it has added.
bool isNoTitle(const QString &cell)
{
    static const QRegularExpression automatic(
        R"(\A(?:(?:table|tabelle|tableau|sheet|blatt|feuille|feuil) ?[\d-]+\z|# |sep=))",
        QRegularExpression::CaseInsensitiveOption);
    return cell.contains(automatic);
}

/// Turns one sheet's rows into the lines that the list reader takes.
class RowReader
{
public:
    /// `titles` are those of the sheets before it.
    RowReader(const Sheet &sheet, bool oneOfSeveral, QSet<QString> &titles)
        : m_sheet(sheet), m_several(oneOfSeveral), m_titles(titles)
    {}

    SourceLines read()
    {
        const QList<Row> &rows = m_sheet.rows;
        const bool headed = std::ranges::any_of(rows, knownHeadings);
        SourceLines lines;
        for (qsizetype place = 0; place < rows.size(); ++place) {
            const Row &row = rows[place];
            const QStringList cells = filledCells(row);
            if (cells.isEmpty()
                || ((cells.first().contains(u"--") || cells.first() == u"```")
                    && lists::folded(cells.join(QString())).isEmpty()))
                continue;
            SourceLine line{.number = row.number,
                            .text = (m_several ? m_sheet.name + ": " : QString())
                                    + cells.join(" | ").simplified(),
                            .gap = place == 0 ? 1 : row.number - rows[place - 1].number - 1};
            const bool ownRow = m_columns && lists::kindOfKeyword(m_columns->cell(row, Column::Kind));
            if (row.hidden) {
                line.doubt = Tr::tr("The row is hidden, so it is left out.");
            } else if (!ownRow && knownHeadings(row) > 0) {
                if (!m_sheet.hiddenColumns.isEmpty())
                    line.doubt = Tr::tr("Hidden columns are left out.");
                const auto below =
                    std::span(rows.constData(), size_t(rows.size())).subspan(size_t(place) + 1);
                m_columns = columnsOf(row, {below.begin(), std::ranges::find_if(below, knownHeadings)});
            } else if (m_columns && isSubheading(place)) {
                line.body = isNoTitle(cells.first()) ? QString() : cells.first();
            } else if (m_columns) {
                readRow(row, cells, line);
            } else {
                readLoose(cells, line, headed);
            }
            if (place == 0 && !line.army
                && (m_several
                    || (!m_sheet.name.isEmpty() && isNoTitle(cells.first()) && !isNoTitle(m_sheet.name))))
                line.army = m_sheet.name.section(" - Table ", 0, 0);
            // A typed line may be a heading itself, so its army and division get a line of their own.
            if ((line.army || line.division) && !line.body.isEmpty())
                lines.append({.number = line.number,
                              .text = line.army.value_or(line.division.value_or(QString())),
                              .army = std::exchange(line.army, std::nullopt),
                              .division = std::exchange(line.division, std::nullopt)});
            lines.append(line);
        }
        return lines;
    }

private:
    /// One cell that opens a division or another table, outside the columns that are for that.
    bool isSubheading(qsizetype place) const
    {
        const Row &row = m_sheet.rows[place];
        const QStringList cells = filledCells(row);
        if (cells.size() > 1 || !m_columns->cell(row, Column::Division).isEmpty()
            || !m_columns->cell(row, Column::Army).isEmpty() || m_columns->has(Column::Kind))
            return false;
        const bool aboveHeadings =
            place + 1 < m_sheet.rows.size() && knownHeadings(m_sheet.rows[place + 1]) > 0;
        return aboveHeadings
               || (m_columns->has(Column::Count)
                   && lists::has(lists::splitIntoTokens(cells.first()),
                                 lists::is::Place | lists::is::Division | lists::is::Army));
    }

    /// A row above the headings, or of a sheet that has none.
    void readLoose(const QStringList &cells, SourceLine &line, bool isTitle)
    {
        static const QRegularExpression counted(R"(\A\d{1,3} ?[x×]? \p{L})");
        const QString label = cells.first().section(u':', 0, 0);
        const bool split = cells.size() == 2 && label.size() + 1 >= cells.first().size();
        if (const std::optional<Statement> statement =
                lists::parseStatement(split ? label + ": " + cells.last() : cells.join(u'\t')))
            line.statements = {*statement};
        if (!isTitle || !line.statements.isEmpty() || cells.first().contains(counted))
            line.body = cells.join(u'\t');
        else if (!m_titled && !isNoTitle(cells.first()) && !m_titles.contains(cells.first()))
            line.army = m_titles.insert(cells.first())->simplified();
        if (line.body.isEmpty() && cells.size() > 1
            && std::ranges::any_of(cells, [](const QString &cell) { return countIn(cell).has_value(); }))
            line.doubt = Tr::tr("It stands above the headings, so no units are read from it.");
        m_titled = m_titled || line.army
                   || (!line.statements.isEmpty() && line.statements.first().kind == Statement::Kind::Army);
    }

    /// A name on one line, with its accents composed; but those in Vaward's own sheets are exact.
    QString tidied(const QString &cell) const
    {
        return m_columns->has(Column::Kind) ? cell
                                            : cell.simplified().normalized(QString::NormalizationForm_C);
    }

    /// A column that need be filled only where it changes.
    std::optional<QString> changed(const Row &row, Column column)
    {
        const QString cell = tidied(m_columns->cell(row, column));
        if (cell.isEmpty() || cell == m_last.value(column))
            return std::nullopt;
        m_last[column] = cell;
        return lists::unquoted(cell);
    }

    void readRow(const Row &row, const QStringList &cells, SourceLine &line)
    {
        const Columns &columns = *m_columns;
        const std::optional<int> count = countIn(columns.cell(row, Column::Count));
        const std::optional<Statement::Kind> kind = lists::kindOfKeyword(columns.cell(row, Column::Kind));
        if (!kind && (std::ranges::any_of(cells, saysTotal) || (count && cells.size() == 1))) {
            line.total = count;
            return;
        }
        if (m_sheet.delimited && !row.cells.mid(columns.width).join(QString()).isEmpty())
            line.fault = Tr::tr("The row has more cells than there are headings.");
        if (line.fault.isEmpty())
            line.fault = columns.fault;
        if (!line.fault.isEmpty())
            return;
        line.army = changed(row, Column::Army);
        if (line.army || kind == Statement::Kind::Army)
            m_last.remove(Column::Division);
        line.division = changed(row, Column::Division);
        if (const std::optional<QString> rules = changed(row, Column::Rules))
            line.statements.append({.kind = Statement::Kind::Rules, .name = *rules});
        if (const std::optional<QString> commander = changed(row, Column::Commander))
            line.statements.append(lists::parseStatement("Commander: " + commander->simplified())
                                       .value_or(Statement{.kind = Statement::Kind::Commander}));

        Statement statement{.kind = kind.value_or(Statement::Kind::Units),
                            .name = lists::unquoted(tidied(columns.cells(row, Column::Name).join(" - "))),
                            .type = lists::unquoted(columns.cells(row, Column::Type).join(" - ")),
                            .notes = lists::unquoted(columns.cells(row, Column::Notes).join("; ")),
                            .literal = true};
        for (const QString &cell : columns.cells(row, Column::Quality) + columns.cells(row, Column::Details))
            statement.details += lists::splitOutsideQuotes(cell, u';');
        statement.details.removeIf([](const QString &detail) {
            return QStringList{"-", "–", "none", "n/a"}.contains(detail.toLower());
        });
        if (kind == Statement::Kind::Division) {
            statement.name = lists::unquoted(columns.cell(row, Column::Division)) + statement.name;
            line.division.reset();
        }
        if (statement.kind == Statement::Kind::Units)
            readUnits(row, statement, line);
        else
            line.statements.append(statement);
    }

    void readUnits(const Row &row, Statement statement, SourceLine &line) const
    {
        const QString countCell = m_columns->cell(row, Column::Count);
        const std::optional<int> count = countIn(countCell);
        if (statement.type.isEmpty() && statement.name.isEmpty() && countCell.isEmpty())
            return;

        const auto isMerged = [&](Column column) {
            const qsizetype place = m_columns->places.value(column, -1);
            return row.merged.contains(place);
        };
        // One entry may take several rows, for the sake of its notes.
        if (isMerged(Column::Count) && (isMerged(Column::Type) || statement.type.isEmpty())
            && (isMerged(Column::Name) || statement.name.isEmpty()))
            return;
        if (isMerged(Column::Count))
            line.doubt = Tr::tr("The count is merged over several rows, and is taken for each.");
        if (statement.type.isEmpty())
            statement.type = std::exchange(statement.name, {});
        if (!m_columns->has(Column::Count) && statement.type.front().isDigit()) {
            line.body = statement.type;
        } else if (m_columns->has(Column::Count) && !count) {
            line.fault = countCell.isEmpty() ? Tr::tr("“%1” has no count.").arg(statement.type)
                         : QDate::fromString(countCell, Qt::ISODate).isValid()
                             ? Tr::tr("The spreadsheet has turned the count into a date, %1.").arg(countCell)
                             : Tr::tr("“%1” is no whole number of units.").arg(countCell);
            // The player can still give it a count in the review.
            line.statements += QList<Statement>(statement.type.isEmpty() ? 0 : 1, statement);
        } else {
            statement.count = count.value_or(1);
            line.statements.append(statement);
        }
    }

    const Sheet &m_sheet;
    bool m_several;
    QSet<QString> &m_titles;
    bool m_titled = false;
    std::optional<Columns> m_columns;
    QMap<Column, QString> m_last;
};

/// In xlsx "_x000D_" stands for a character.
QString withoutXlsxEscapes(QString quoted)
{
    return quoted.replace("_x", "\\u005fx");
}

/// In quotation marks where a spreadsheet would not keep it as it is.
QString cellOfText(const QString &text)
{
    static const QRegularExpression fragile(R"([^\P{Cc}\n]|[\x{feff}-\x{ffff}]|\A")");
    const bool quoted =
        text != text.trimmed() || text.contains(fragile) || text.contains(u"_x") || text.startsWith(u"<r>");
    return quoted ? withoutXlsxEscapes(lists::inQuotes(text)) : text;
}

/// Empties the hidden columns, and puts the cell above for each ditto mark.
void showAsSeen(Sheet &sheet)
{
    static const QStringList dittoMarks{"\"", "”", "“", "″", "〃", "''", "ditto", "do."};
    QStringList above;
    for (Row &row : sheet.rows) {
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            if (sheet.hiddenColumns.contains(column))
                row.cells[column].clear();
            else if (dittoMarks.contains(row.cells[column], Qt::CaseInsensitive))
                row.cells[column] = above.value(column).left(200);
        }
        above = row.cells;
    }
}

} // namespace

lists::SourceLines linesOfSheets(QList<Sheet> sheets)
{
    sheets.removeIf([](const Sheet &sheet) {
        return sheet.rows.isEmpty() ? !sheet.hidden
                                    : sheet.rows.first().cells.join(u' ').contains(u"exported from Numbers");
    });
    SourceLines lines;
    QSet<QString> titles;
    for (Sheet &sheet : sheets) {
        showAsSeen(sheet);
        lines += RowReader(sheet, sheets.size() > 1, titles).read();
    }
    return lines;
}

QList<QStringList> rowsOfArmies(const QList<Army> &armies)
{
    QList<QStringList> rows{{"Entry", "Division", "Name", "Type", "Count", "Details", "Notes"}};
    for (const Army &army : armies) {
        QString division;
        for (const Statement &statement : lists::statementsOf(army)) {
            const bool opens = statement.kind == Statement::Kind::Division;
            division = opens ? cellOfText(statement.name) : division;
            rows.append({lists::keywordOf(statement.kind), division,
                         opens ? QString() : cellOfText(statement.name), cellOfText(statement.type),
                         statement.count > 0 ? QString::number(statement.count) : QString(),
                         withoutXlsxEscapes(statement.details.join("; ")), cellOfText(statement.notes)});
        }
    }
    return rows;
}

} // namespace vaward::sheets
