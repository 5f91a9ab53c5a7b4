# The build and the installed `lesson`, for a system other than Debian. See docs/design.md#other-systems.
FROM debian:13

RUN apt-get update && apt-get install -y --no-install-recommends make sudo ca-certificates
RUN useradd --create-home author && echo 'author ALL=(ALL) NOPASSWD: ALL' >/etc/sudoers.d/author

# Debian's own gcc and nodejs are too old.
COPY --from=mambaorg/micromamba:2 /bin/micromamba /usr/local/bin/
RUN micromamba create -y -p /opt/gcc-16 -c conda-forge gcc=16
RUN micromamba create -y -p /opt/node-26 -c conda-forge nodejs=26
ENV CC="/opt/gcc-16/bin/gcc --sysroot=/" PATH=/home/author/.local/bin:/opt/node-26/bin:$PATH

USER author
COPY --chown=author . /home/author/project
RUN make -C /home/author/project all slides runner install CFLAGS=-O2 PREFIX=/home/author/.local
WORKDIR /course
