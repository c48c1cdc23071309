#pragma once

#include <QAbstractButton>

namespace vaward {

/// A large button with a title and a line or two of explanation.
class WelcomeCard : public QAbstractButton
{
public:
    enum class Weight { Primary, Plain, Small };

    WelcomeCard(const QString &objectName, QString title, QString explanation, Weight weight);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString m_title;
    QString m_explanation;
    Weight m_weight;
};

} // namespace vaward
