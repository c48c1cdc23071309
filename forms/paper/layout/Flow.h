#pragma once

#include "forms/paper/layout/Table.h"

namespace vaward::paper {

/// Blocks of one width, in reading order, ready to be poured into columns, pages or cards.
class Flow
{
public:
    struct Item
    {
        Block block;
        /// Above it, unless it opens a column.
        double gap = 0;
        bool keepWithNext = false;
        /// Set above it when it opens a column.
        Block heading;
    };

    explicit Flow(double width) : m_width(width) {}

    double width() const { return m_width; }
    const QList<Item> &items() const { return m_items; }
    bool isEmpty() const { return m_items.isEmpty(); }

    /// A block is never split, unless it is taller than a whole column.
    void add(const Block &block, double gap = 0);
    void add(const Flow &more);
    /// What was added last stays in the same column as what comes next.
    void keepWithNext();

    /// The head of a sheet, over a rule in `colour`. `aside` stands at the right.
    void addTitle(const QString &title, const QString &subtitle, QRgb colour = ink::black,
                  const Block &aside = {});
    void addHeading(const QString &heading, double points = 13, double gap = 4);
    /// A short one stays whole, and a long one never leaves one line alone in a column.
    void addParagraph(const Text &text, double gap = 1.2);
    /// A paragraph that hangs from `marker`, such as a bullet or a number.
    void addItem(const Text &marker, const Text &text, double indent = 3, double gap = 0.8);
    /// Its heading and the band in force are repeated in each column.
    void addTable(const Table &table, double gap = 1.2);

    /// Slices what could not stand in a column of `height`.
    Flow cutFor(double height) const;
    /// The index after the last item that fits, from `first` on. With `mustTake` it is always past `first`.
    qsizetype endOfColumn(qsizetype first, double height, bool mustTake) const;
    Block column(qsizetype first, qsizetype end) const;
    Block whole() const { return column(0, m_items.size()); }

private:
    void addLines(const QList<Block> &lines, double gap);

    double m_width;
    QList<Item> m_items;
};

} // namespace vaward::paper
