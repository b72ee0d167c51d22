#include "service/net/tls.h"

#include <fcntl.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/ssl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <ctime>
#include <utility>
#include <vector>

#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"

namespace sequence::service {
namespace {

template <auto kFree>
struct Freeing {
  void operator()(auto* object) const { kFree(object); }
};
using Bio = std::unique_ptr<BIO, Freeing<BIO_free>>;
using Certificate = std::unique_ptr<X509, Freeing<X509_free>>;
using PrivateKey = std::unique_ptr<EVP_PKEY, Freeing<EVP_PKEY_free>>;

Bio Reading(const std::string& text) {
  return Bio(BIO_new_mem_buf(text.data(), static_cast<int>(text.size())));
}

// Without this OpenSSL would ask at the terminal.
int NoPassword(char* /*buffer*/, int /*size*/, int /*writing*/, void* /*data*/) { return -1; }

// Empty if any of them is damaged.
std::vector<Certificate> ReadCertificates(const std::string& pem) {
  ERR_clear_error();
  std::vector<Certificate> certificates;
  const Bio bio = Reading(pem);
  while (X509* next = PEM_read_bio_X509(bio.get(), nullptr, NoPassword, nullptr))
    certificates.emplace_back(next);
  if (ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE) certificates.clear();
  return certificates;
}

absl::Status UseIdentity(SSL_CTX* context, const std::string& certificate, const std::string& key) {
  const std::vector<Certificate> chain = ReadCertificates(certificate);
  if (chain.empty()) return absl::InvalidArgumentError("--tls_cert_file is not a chain of PEM certificates");
  bool usable = SSL_CTX_use_certificate(context, chain.front().get()) == 1;
  for (size_t i = 1; i < chain.size(); ++i) usable &= SSL_CTX_add1_chain_cert(context, chain[i].get()) == 1;
  if (!usable) return absl::InvalidArgumentError("--tls_cert_file holds a certificate that is too weak");

  const PrivateKey private_key(PEM_read_bio_PrivateKey(Reading(key).get(), nullptr, NoPassword, nullptr));
  if (!private_key) return absl::InvalidArgumentError("--tls_key_file is not an unencrypted PEM private key");
  if (SSL_CTX_use_PrivateKey(context, private_key.get()) != 1 || SSL_CTX_check_private_key(context) != 1) {
    return absl::InvalidArgumentError("--tls_key_file is not the key of --tls_cert_file");
  }
  return absl::OkStatus();
}

absl::Status RequireClientCertificates(SSL_CTX* context, const std::string& client_ca) {
  const std::vector<Certificate> authorities = ReadCertificates(client_ca);
  if (authorities.empty())
    return absl::InvalidArgumentError("--tls_client_ca_file is not a list of PEM certificates");
  for (const Certificate& authority : authorities) {
    X509_STORE_add_cert(SSL_CTX_get_cert_store(context), authority.get());
    SSL_CTX_add_client_CA(context, authority.get());
  }
  SSL_CTX_set_verify(context, SSL_VERIFY_PEER | SSL_VERIFY_FAIL_IF_NO_PEER_CERT, nullptr);
  // OpenSSL fails a resumed session of a verified client unless the context has a name.
  constexpr unsigned char kName[] = "sequence";
  SSL_CTX_set_session_id_context(context, kName, sizeof kName);
  return absl::OkStatus();
}

absl::StatusOr<std::shared_ptr<SSL_CTX>> MakeContext(const std::string& certificate, const std::string& key,
                                                     const std::string* client_ca) {
  std::shared_ptr<SSL_CTX> context(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
  SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION);
  SSL_CTX_set_cipher_list(context.get(), "ECDHE+AESGCM:ECDHE+CHACHA20");
  SSL_CTX_set_options(context.get(), SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_session_cache_mode(context.get(), SSL_SESS_CACHE_OFF);  // tickets cost the server no memory
  absl::Status status = UseIdentity(context.get(), certificate, key);
  if (status.ok() && client_ca != nullptr) status = RequireClientCertificates(context.get(), *client_ca);
  ERR_clear_error();
  if (!status.ok()) return status;
  return context;
}

// Gives descriptor `file` new contents, or makes one if it is -1.
bool Publish(const std::string& contents, int& file) {
  const int fresh = memfd_create("tls", MFD_CLOEXEC);
  if (fresh < 0) return false;
  bool done = write(fresh, contents.data(), contents.size()) == std::ssize(contents);
  if (done && file < 0) {
    file = fresh;
    return true;
  }
  done = done && dup3(fresh, file, O_CLOEXEC) >= 0;
  close(fresh);
  return done;
}

std::string PathOf(int file) { return file < 0 ? "" : absl::StrCat("/proc/self/fd/", file); }

}  // namespace

Tls::Tls(Metrics& metrics)
    : expiry_(metrics.Gauge("sequence_tls_certificate_expiry_timestamp_seconds",
                            "When the certificate in use expires.")) {}

Tls::~Tls() {
  if (identity_file_ >= 0) close(identity_file_);
  if (client_ca_file_ >= 0) close(client_ca_file_);
}

absl::Status Tls::Replace(const std::string& certificate, const std::string& key,
                          const std::string* client_ca) {
  absl::StatusOr<std::shared_ptr<SSL_CTX>> made = MakeContext(certificate, key, client_ca);
  if (!made.ok()) return made.status();

  const Lock lock(mutex_);
  if (!Publish(certificate + "\n" + key, identity_file_) ||
      (client_ca != nullptr && !Publish(*client_ca, client_ca_file_))) {
    return absl::ResourceExhaustedError("cannot copy the TLS files into memory");
  }
  context_ = *std::move(made);
  std::tm expiry{};
  ASN1_TIME_to_tm(X509_get0_notAfter(SSL_CTX_get0_certificate(context_.get())), &expiry);
  expiry_.Set(static_cast<double>(timegm(&expiry)));
  return absl::OkStatus();
}

std::shared_ptr<SSL_CTX> Tls::context() const {
  const Lock lock(mutex_);
  return context_;
}

std::string Tls::identity_path() const {
  const Lock lock(mutex_);
  return PathOf(identity_file_);
}

std::string Tls::client_ca_path() const {
  const Lock lock(mutex_);
  return PathOf(client_ca_file_);
}

}  // namespace sequence::service
