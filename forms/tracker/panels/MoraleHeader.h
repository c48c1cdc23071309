#pragma once

#include <QWidget>

namespace vaward {

/// An army's name, and how far it is from breaking, to be read across the table.
class MoraleHeader : public QWidget
{
public:
    struct Face
    {
        QString title;
        QColor colour;
        /// "8", and "from breaking".
        QString figure;
        QString caption;
        /// The bar's full segments, and all of them.
        int left = 0;
        int whole = 0;
        QString working;

        bool operator==(const Face &) const = default;
    };

    explicit MoraleHeader(QWidget *parent = nullptr);

    void present(const Face &face);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintBar(QPainter &painter, const QRectF &bar) const;

    Face m_face;
};

} // namespace vaward
