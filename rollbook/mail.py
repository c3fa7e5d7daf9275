import smtplib
import ssl

from django.core.mail.backends.smtp import EmailBackend


class EitherTlsBackend(EmailBackend):
    """For `smtps://` on a port that does not say which kind of TLS is meant. Never without TLS.

    Implicit TLS goes first: a server that wants STARTTLS fails it at once, whereas one that
    wants implicit TLS would leave a plain connection waiting.
    """

    def open(self) -> bool | None:
        self.use_ssl, self.use_tls = True, False
        try:
            return super().open()
        except (smtplib.SMTPException, ssl.SSLCertVerificationError):
            raise  # It was the right kind, and this is the error that the host should read.
        except OSError:
            self.use_ssl, self.use_tls = False, True
            return super().open()
