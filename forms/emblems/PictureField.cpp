#include "forms/emblems/PictureField.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "forms/emblems/Picture.h"
#include "rules/base/Tr.h"

#include <QFileDialog>
#include <QGridLayout>

namespace vaward {

PictureField::PictureField(const QString &objectName, const QString &title,
                           const std::function<void(const QString &)> &changed)
    : m_picture(new QLabel), m_choose(named(makeButton({}, Tr::tr("Choose…"), ButtonRole::Chip),
                                            objectName + "-choose", Tr::tr("Choose a photograph"))),
      m_remove(named(makeButton({}, Tr::tr("Remove"), ButtonRole::Chip), objectName + "-remove",
                     Tr::tr("Remove the photograph"))),
      m_refusal(makeParagraph({}, TextRole::Error))
{
    named(this, objectName, title);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_picture, 0, 0, 1, 3);
    grid->addWidget(m_choose, 1, 0);
    grid->addWidget(m_remove, 1, 1);
    grid->addWidget(m_refusal, 2, 0, 1, 3);
    grid->setColumnStretch(2, 1);
    present({});

    connect(m_remove, &QPushButton::clicked, this, [changed] { changed({}); });
    connect(m_choose, &QPushButton::clicked, this, [this, changed] {
        const QString path = askForPicture(this, Tr::tr("Choose a photograph"));
        if (path.isEmpty())
            return;
        const Result<QString> picture = importPicture(path);
        m_refusal->setText(picture ? QString() : picture.error().message);
        m_refusal->setVisible(!picture);
        if (picture)
            changed(*picture);
    });
}

void PictureField::present(const QString &picture, const QString &standIn)
{
    const QImage image = decodedPicture(picture.isEmpty() ? standIn : picture);
    if (!image.isNull()) {
        QPixmap shown = QPixmap::fromImage(image.scaled(QSize(scaled(240), scaled(150)) * devicePixelRatio(),
                                                        Qt::KeepAspectRatio, Qt::SmoothTransformation));
        shown.setDevicePixelRatio(devicePixelRatio());
        m_picture->setPixmap(shown);
    }
    m_picture->setVisible(!image.isNull());
    m_remove->setVisible(!picture.isEmpty());
    m_refusal->hide();
}

QList<QWidget *> PictureField::buttons() const
{
    return {m_choose, m_remove};
}

QString askForPicture(QWidget *parent, const QString &title)
{
    return QFileDialog::getOpenFileName(parent, title, {},
                                        Tr::tr("Pictures") + " (*.png *.jpg *.jpeg *.gif *.bmp)");
}

} // namespace vaward
