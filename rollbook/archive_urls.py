from django.urls import path

from rollbook.demo import views as demo

urlpatterns = [
    path("demo/", demo.create, name="demo_create"),
]
