#include "model/exchange/sheets/SheetLines.h"

#include "model/exchange/sheets/Columns.h"
#include "model/lists/ArmyStatements.h"
#include "model/lists/PlainNames.h"
#include "model/lists/Tokens.h"
#include "rules/base/Tr.h"

#include <QRegularExpression>

namespace vaward::sheets {
namespace {

using lists::SourceLine;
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

class RowReader
{
public:
    RowReader(const Sheet &sheet, bool oneOfSeveral) : m_sheet(sheet), m_several(oneOfSeveral) {}

    lists::SourceLines read()
    {
        const QList<Row> &rows = m_sheet.rows;
        const bool headed = std::ranges::any_of(rows, knownHeadings);
        lists::SourceLines lines;
        for (qsizetype place = 0; place < rows.size(); ++place) {
            const Row &row = rows[place];
            const QStringList cells = filledCells(row);
            if (cells.first().contains(u"--") && lists::folded(cells.join(QString())).isEmpty())
                continue;
            SourceLine line{.number = row.number,
                            .text = (m_several ? m_sheet.name + ": " : QString())
                                    + cells.join(" | ").simplified(),
                            .afterGap = place == 0 || row.number > rows[place - 1].number + 1};
            const bool ownRow = m_columns && lists::kindOfKeyword(m_columns->cell(row, Column::Kind));
            if (!ownRow && knownHeadings(row) > 0) {
                const auto below =
                    std::span(rows.constData(), size_t(rows.size())).subspan(size_t(place) + 1);
                m_columns = columnsOf(row, {below.begin(), std::ranges::find_if(below, knownHeadings)});
            } else if (m_columns && isSubheading(place)) {
                line.body = cells.first();
            } else if (m_columns) {
                readRow(row, cells, line);
            } else {
                readLoose(cells, line, headed);
            }
            if (place == 0 && m_several && !line.army)
                line.army = m_sheet.name;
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
                   && lists::hasRole(lists::splitIntoTokens(cells.first()),
                                     lists::WordRole::Division | lists::WordRole::Army));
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
        else if (!m_titled && !cells.first().startsWith(u"sep="))
            line.army = cells.first().simplified();
        m_titled = m_titled || line.army
                   || (!line.statements.isEmpty() && line.statements.first().kind == Statement::Kind::Army);
    }

    /// A column that need be filled only where it changes.
    std::optional<QString> changed(const Row &row, Column column)
    {
        const QString cell = m_columns->cell(row, column);
        if (cell.isEmpty() || cell == u"\"" || cell == m_last.value(column))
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
                            .name = lists::unquoted(columns.cells(row, Column::Name).join(" - ")),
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

        if (statement.type.isEmpty())
            statement.type = std::exchange(statement.name, {});
        if (!m_columns->has(Column::Count) && statement.type.front().isDigit()) {
            line.body = statement.type;
        } else if (m_columns->has(Column::Count) && !count) {
            line.fault = countCell.isEmpty() ? Tr::tr("“%1” has no count.").arg(statement.type)
                                             : Tr::tr("“%1” is no whole number of units.").arg(countCell);
        } else {
            statement.count = count.value_or(1);
            line.statements.append(statement);
        }
    }

    const Sheet &m_sheet;
    bool m_several;
    bool m_titled = false;
    std::optional<Columns> m_columns;
    QMap<Column, QString> m_last;
};

/// In xlsx "_x000D_" stands for a character.
QString withoutXlsxEscapes(QString quoted)
{
    return quoted.replace("_x0", "\\u005fx0");
}

/// In quotation marks where a spreadsheet would not keep it as it is.
QString cellOfText(const QString &text)
{
    static const QRegularExpression fragile(R"([^\P{Cc}\n]|[\x{feff}-\x{ffff}]|\A")");
    const bool quoted =
        text != text.trimmed() || text.contains(fragile) || text.contains(u"_x0") || text.startsWith(u"<r>");
    return quoted ? withoutXlsxEscapes(lists::inQuotes(text)) : text;
}

} // namespace

lists::SourceLines linesOfSheets(QList<Sheet> sheets)
{
    sheets.removeIf([](const Sheet &sheet) { return sheet.rows.isEmpty(); });
    lists::SourceLines lines;
    for (const Sheet &sheet : std::as_const(sheets))
        lines += RowReader(sheet, sheets.size() > 1).read();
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
