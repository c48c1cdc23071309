#include "rules/base/DelimitedText.h"
#include "rules/base/Limits.h"
#include "rules/edit/ChartText.h"
#include "rules/set/Chart.h"
#include "rules/set/RuleSetSchema.h"

#include <QRegularExpression>

namespace vaward {
namespace {

QChar separatorIn(const QString &text)
{
    for (const char separator : {'\t', '|', ';'}) {
        if (text.contains(separator))
            return separator;
    }
    return ',';
}

QList<QStringList> pastedRows(const QString &text)
{
    const QChar separator = separatorIn(text);
    QList<QStringList> rows;
    for (DelimitedText cells(text, separator); auto row = cells.nextRow();) {
        for (QString &cell : row->cells)
            cell = cell.simplified();
        rows.append(row->cells);
    }
    static const QRegularExpression ruleLine("^(:?-{3,}:?)*$");
    rows.removeIf([](const QStringList &row) { return ruleLine.match(row.join(QString())).hasMatch(); });
    while (!rows.isEmpty() && separator == '|'
           && std::ranges::all_of(rows, [](const QStringList &row) { return row.first().isEmpty(); })) {
        for (QStringList &row : rows)
            row.removeFirst();
    }
    return rows;
}

QString lettersOf(const QString &text)
{
    static const QRegularExpression others(R"([^\p{L}\p{N}])");
    return text.toCaseFolded().remove(others);
}

bool looksLikeName(const QString &cell)
{
    static const QRegularExpression figure(
        R"(^(\W*|\W*\d[\W\d]*(\p{L}{1,2}6?|dice|die|inch(es)?|lengths?)?[\W\d]*|d6[\W\d]*)$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return !figure.match(cell).hasMatch();
}

/// Splits "5/3" and "2, 12"".
QStringList partsOfCell(const QString &cell)
{
    static const QRegularExpression separator(R"(/|,\s)");
    return cell.split(separator);
}

/// What a pasted column holds. With neither, it is left out.
struct PastedColumn
{
    QList<Figure> figures;
    bool notes = false;
};

class ChartPaster
{
public:
    ChartPaster(const RuleSet &rules, const QList<UnitType> &chart)
        : m_rules(rules), m_figures(figuresInUse(rules)), m_before(chart), m_pasted{.chart = chart}
    {}

    Result<PastedChart> paste(const QList<QStringList> &rows, int firstRow, int firstColumn)
    {
        const bool headed = readHeadings(rows.first());
        const bool named = headed || looksLikeName(rows.first().first());
        for (int row = headed ? 1 : 0; row < rows.size(); ++row) {
            const Result<> read =
                named ? readNamedRow(rows[row]) : readBareRow(rows[row], firstRow + row, firstColumn);
            if (!read)
                return failure(Tr::tr("Row %1: %2").arg(QString::number(row + 1), read.error().message));
        }
        m_pasted.added = int(m_pasted.chart.size() - m_before.size());
        for (int row = 0; row < m_before.size(); ++row)
            m_pasted.changed += m_before[row] == m_pasted.chart[row] ? 0 : 1;
        return m_pasted;
    }

private:
    PastedColumn columnHeaded(const QString &heading) const
    {
        const QString letters = lettersOf(heading);
        for (const Figure figure : m_figures) {
            if (letters == lettersOf(figureName(m_rules, figure).shown())
                || letters == lettersOf(json::nameOf(figure)))
                return {{figure}};
        }
        for (const ChartColumn &column : chartColumns(m_rules)) {
            if (letters == lettersOf(column.heading) || letters == lettersOf(column.meaning))
                return {column.figures};
        }
        if (letters == "hits")
            return {{Figure::Strength}};
        if (letters == "movement")
            return {{Figure::Move}};
        if (letters == "shootingdicerange" && m_figures.contains(Figure::ShootDice))
            return {{Figure::ShootDice, Figure::Range}};
        if (letters == "shootingrange" && m_figures.contains(Figure::ShootScore))
            return {{Figure::ShootScore, Figure::Range}};
        return {.notes = letters == "notes" || letters == lettersOf(Tr::tr("Notes"))};
    }

    bool readHeadings(const QStringList &row)
    {
        QList<PastedColumn> columns;
        QStringList unread;
        for (const QString &heading : row.mid(1)) {
            columns.append(columnHeaded(heading));
            if (columns.last().figures.isEmpty() && !columns.last().notes && !heading.isEmpty())
                unread.append(heading);
        }
        if (std::ranges::all_of(columns, [](const PastedColumn &column) { return column.figures.isEmpty(); }))
            return false;
        m_columns = columns;
        m_pasted.unread = unread;
        return true;
    }

    Result<UnitType *> typeCalled(const QString &name)
    {
        if (name.isEmpty())
            return failure(Tr::tr("The type has no name."));
        const QString letters = lettersOf(name);
        for (UnitType &type : m_pasted.chart) {
            if (name == type.name.shown() || (!letters.isEmpty() && letters == lettersOf(type.name.shown())))
                return &type;
        }
        for (UnitType &type : m_pasted.chart) {
            if (name == type.id.text())
                return &type;
        }
        if (m_pasted.chart.size() >= limits::tags)
            return failure(Tr::tr("A chart holds %1 types at most.").arg(limits::tags));
        UnitType model{.figures = m_before.value(0).figures};
        model.figures[Figure::Range] = 0;
        m_pasted.chart.append(newUnitType(m_rules, m_pasted.chart, name, model));
        return &m_pasted.chart.last();
    }

    Result<> readNamedRow(const QStringList &cells)
    {
        const Result<UnitType *> type = typeCalled(cells.first());
        if (!type)
            return failure(type.error());
        return m_columns.isEmpty() ? readInOrder(**type, cells.mid(1), 0)
                                   : readByHeadings(**type, cells.mid(1));
    }

    Result<> readBareRow(const QStringList &cells, int row, int column)
    {
        if (row >= m_pasted.chart.size())
            return failure(Tr::tr("The chart ends before this row. To add types, copy their names too."));
        return readInOrder(m_pasted.chart[row], cells, column);
    }

    Result<> readInOrder(UnitType &type, const QStringList &cells, int column) const
    {
        for (const QString &cell : cells) {
            for (const QString &part : partsOfCell(cell)) {
                if (column >= m_figures.size() && !part.isEmpty())
                    return failure(
                        Tr::tr("The chart has no column for “%1”. Copy the headings too.").arg(cell));
                if (const Result<> read = readInto(type, m_figures.value(column++), part); !read)
                    return read;
            }
        }
        return {};
    }

    Result<> readByHeadings(UnitType &type, const QStringList &cells) const
    {
        for (int index = 0; index < cells.size(); ++index) {
            const QString &cell = cells[index];
            if (index >= m_columns.size() && !cell.isEmpty())
                return failure(Tr::tr("“%1” has no heading.").arg(cell));
            const PastedColumn column = m_columns.value(index);
            if (column.notes && !cell.isEmpty())
                type.notes = {cell};
            if (const Result<> read = readCell(type, column.figures, cell); !read)
                return read;
        }
        return {};
    }

    Result<> readCell(UnitType &type, const QList<Figure> &figures, const QString &cell) const
    {
        const bool isDash = cell.size() == 1 && QString("-–—").contains(cell);
        if (figures.isEmpty() || cell.isEmpty())
            return {};
        const QStringList parts = isDash ? QStringList(figures.size(), cell) : partsOfCell(cell);
        if (parts.size() != figures.size())
            return failure(Tr::tr("“%1” should hold %n figure(s).", nullptr, int(figures.size())).arg(cell));
        for (int part = 0; part < parts.size(); ++part) {
            if (const Result<> read = readInto(type, figures[part], parts[part]); !read)
                return read;
        }
        return {};
    }

    Result<> readInto(UnitType &type, Figure figure, const QString &text) const
    {
        if (text.isEmpty())
            return {};
        return readFigure(m_rules, figure, text).map([&](int value) { setFigure(type, figure, value); });
    }

    const RuleSet &m_rules;
    const QList<Figure> m_figures;
    const QList<UnitType> m_before;
    PastedChart m_pasted;
    /// After the names; empty where there are no headings.
    QList<PastedColumn> m_columns;
};

} // namespace

Result<PastedChart> pasteIntoChart(const RuleSet &rules, const QList<UnitType> &chart, const QString &text,
                                   int row, int column)
{
    const QList<QStringList> rows = pastedRows(text);
    if (rows.isEmpty())
        return failure(Tr::tr("There is nothing to paste. Copy some rows from a spreadsheet first."));
    return ChartPaster(rules, chart).paste(rows, std::max(0, row), std::max(0, column));
}

} // namespace vaward
